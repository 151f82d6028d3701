// The tiles that make a material look like itself.
#pragma once

#include <cstdint>

#include "pack/tables.h"
#include "render/pixel.h"

namespace scree::detail {

enum class Pattern : std::uint8_t {
  kNone,
  kCourses,
  kGrain,
  kSheen,
  kGlints,
  // Chevrons, a quarter turn apart.
  kUp,
  kRight,
  kDown,
  kLeft,
};
inline constexpr int kPatterns = static_cast<int>(Pattern::kLeft) + 1;
inline constexpr int kPatternSide = 64;

/// Each channel of a tile is added to a cell's, less this one's.
inline constexpr Pixel kNoRelief = 0x80808080;

Pattern pattern_of(const Element& element, Texture texture);

/// Where a pixel of a pattern is among `pattern_tiles`. The tiles repeat each way.
constexpr int place_in(Pattern pattern, Point at) {
  constexpr int kWrap = kPatternSide - 1;
  return (static_cast<int>(pattern) * kPatternSide + (at.y & kWrap)) * kPatternSide +
         (at.x & kWrap);
}
const Pixel* pattern_tiles();

}  // namespace scree::detail
