// The built-in packs as they were released, in released/. A link names one and says how its own
// pack differs, so none may ever change or go.
#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>

#include "scree/result.h"

namespace scree::io {

struct ReleasedPack {
  /// Bytes of the files of today's packs, one after another, and then of `former_pack_lines()`.
  struct Piece {
    std::uint32_t start;
    std::uint32_t length;
  };

  std::string_view name;  ///< "standard-1".
  std::span<const Piece> pieces;

  /// As a save of its time held it.
  [[nodiscard]] std::string text() const;
};

// The build defines these two: see cmake/ReleasedPacks.cmake.
std::span<const ReleasedPack> released_packs();
std::string_view former_pack_lines();

/// A pack's text as changes to the nearest released pack. docs/saves.md gives the format.
std::string abridge_pack(std::string_view text);
Result<std::string> expand_pack(std::string_view abridged);

}  // namespace scree::io
