#include "render/patterns.h"

#include <vector>

#include "base/noise.h"
#include "grid/traits.h"
#include "render/turbulence.h"

namespace scree::detail {
namespace {

Pixel relief(int red, int green, int blue, int alpha = 0) {
  return with_alpha(pixel_of(128 + red, 128 + green, 128 + blue), 128 + alpha);
}
Pixel relief(int lighter) { return relief(lighter, lighter, lighter); }

/// Bricks of 8 by 4, each fired a little differently, in pale mortar.
Pixel courses(Point at) {
  const int x = (at.x + at.y / 4 % 2 * 4) % kPatternSide;
  if (at.y % 4 == 3 || x % 8 == 7) return relief(0, 62, 74);
  const int firing =
      static_cast<int>(noise(x / 8, at.y / 4, 1) % 33) - 16 + (at.y % 4 == 0 ? 10 : 0);
  return relief(firing, firing / 2, firing / 3);
}

/// Rings of growth, as a saw cuts them along the trunk.
Pixel grain(Point at) {
  const int ring = (at.y * 64 + smooth_noise(at, {16, 8}, kPatternSide) * 2) % 256;
  const int lighter =
      (ring < 64 ? -20 : ring / 16 - 4) + (smooth_noise(at, {32, 2}, kPatternSide) - 128) / 14;
  return relief(lighter, lighter * 3 / 4, lighter / 2);
}

/// Broad, slanted highlights on a brushed face.
Pixel sheen(Point at) {
  const int band = std::abs((at.x + at.y) % 32 - 16);
  return relief(band * band / 6 - 16 + (smooth_noise(at, {16, 1}, kPatternSide) - 128) / 24);
}

Pixel glints(Point at) {
  const int across = (at.x + at.y) % 32;
  const int glint = across < 3 || across == 5 ? 34 : 0;
  return relief(glint, glint, glint, glint);
}

Pixel chevrons(Point at, Point ahead) {
  const int along = at.x * ahead.x + at.y * ahead.y;
  const int across = std::abs(2 * ((ahead.x != 0 ? at.y : at.x) % 8) - 7) / 2;
  return relief(((along + across) & 3) == 0 ? 56 : -18);
}

Pixel pixel_in(Pattern pattern, Point at) {
  switch (pattern) {
    case Pattern::kNone:
      return kNoRelief;
    case Pattern::kCourses:
      return courses(at);
    case Pattern::kGrain:
      return grain(at);
    case Pattern::kSheen:
      return sheen(at);
    case Pattern::kGlints:
      return glints(at);
    default:
      return chevrons(
          at,
          kHeadings[std::size_t{2} * (static_cast<int>(pattern) - static_cast<int>(Pattern::kUp))]);
  }
}

}  // namespace

Pattern pattern_of(const Element& element, Texture texture) {
  if (const std::optional<Point> ahead = front_of(element);
      ahead && element.glow.value_or(0) == 0 && !element.shines) {
    if (ahead->x != 0) return ahead->x > 0 ? Pattern::kRight : Pattern::kLeft;
    return ahead->y > 0 ? Pattern::kDown : Pattern::kUp;
  }
  switch (texture) {
    case Texture::kCourses:
      return Pattern::kCourses;
    case Texture::kGrain:
      return Pattern::kGrain;
    case Texture::kSheen:
      return Pattern::kSheen;
    case Texture::kClear:
      return Pattern::kGlints;
    default:
      return Pattern::kNone;
  }
}

const Pixel* pattern_tiles() {
  static const std::vector<Pixel> tiles = [] {
    std::vector<Pixel> all(std::size_t{kPatterns} * kPatternSide * kPatternSide);
    for (int i = 0; i < static_cast<int>(all.size()); ++i) {
      const int row = i / kPatternSide;
      all[i] = pixel_in(static_cast<Pattern>(row / kPatternSide),
                        {i % kPatternSide, row % kPatternSide});
    }
    return all;
  }();
  return tiles.data();
}

}  // namespace scree::detail
