// A world on its way to the screen.
#pragma once

#include <cstdint>
#include <string>

#include "scree/scene.h"

namespace scree::editor {

/// A world that has been loaded, and where it came from.
struct Opening {
  enum class Origin : std::uint8_t {
    kFile,     ///< A scene, a save or a link.
    kForeign,  ///< Another game's save, or a picture. It opens paused.
    kBuiltIn,
    kUnasked,  ///< The welcome scene, for a player who named no world and may prefer their last.
  };

  Scene scene;
  Origin origin = Origin::kFile;
  std::string file_name{};  ///< Names a world that has no title, and any in a `.scree` file.
  std::string location{};   ///< Where Save writes. Empty unless the world came from a save.
  /// What an importer could not carry over, for the "report" panel. Each line is a sentence, or a
  /// name, a tab and a count.
  std::string report{};
  std::string checksum{};  ///< From `io::checksum_of`, which tells a save again wherever it lies.
};

}  // namespace scree::editor
