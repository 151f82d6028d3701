// Files that the build compiles into the program.
#pragma once

#include <span>
#include <string_view>

namespace scree::detail {

struct EmbeddedFile {
  std::string_view name;  ///< "standard" for packs/standard.toml and for packs/standard/*.toml.
  std::string_view path;  ///< From the root of the project.
  std::string_view text;
};

/// In the order of their paths.
std::span<const EmbeddedFile> embedded_packs();
std::span<const EmbeddedFile> embedded_scenes();
std::span<const EmbeddedFile> embedded_workshop();
/// Only the desktop has these, by the codes of their languages.
std::span<const EmbeddedFile> embedded_catalogues();

}  // namespace scree::detail
