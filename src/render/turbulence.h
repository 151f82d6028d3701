// Tiles of noise that drift upward, and give flames and smoke the detail that cells are too few
// for.
#pragma once

#include <array>
#include <cstdint>

#include "scree/geometry.h"

namespace scree::detail {

/// From 0 to 255, in lumps of a size, repeating every `period` pixels.
int smooth_noise(Point at, Size lump, int period);

struct Turbulence {
  static constexpr int kSide = 128;
  using Tile = std::array<std::uint8_t, std::size_t{kSide} * kSide>;

  Tile tongues;  ///< Long and upright.
  Tile puffs;    ///< The heights of a heap of balls.
  Tile lights;   ///< How those are lit from above.

  /// The row of a patch that starts at `at`, once the tile has risen so far.
  static const std::uint8_t* row(const Tile& tile, Point at, unsigned risen) {
    return &tile[(at.y + risen) % kSide * kSide + at.x % kSide];
  }
};

const Turbulence& turbulence();

}  // namespace scree::detail
