#include "render/turbulence.h"

#include <algorithm>

#include "base/noise.h"
#include "grid/square_root.h"

namespace scree::detail {
namespace {

constexpr int kSide = Turbulence::kSide;

void heap_ball(Turbulence& tiles, int number) {
  const auto roll = [&](int which, int limit) {
    return static_cast<int>(noise(number, which, 7) % limit);
  };
  const int radius = 5 + roll(0, 8);
  const int floor = roll(1, 90);
  for (int y = -radius; y <= radius; ++y) {
    for (int x = -radius; x <= radius; ++x) {
      const int squared = radius * radius - x * x - y * y;
      if (squared < 0) continue;
      const int height = floor + square_root(squared * 160 * 160 / (radius * radius));
      const int at =
          (roll(2, kSide) + kSide + y) % kSide * kSide + (roll(3, kSide) + kSide + x) % kSide;
      if (height <= tiles.puffs[at]) continue;
      tiles.puffs[at] = static_cast<std::uint8_t>(height);
      tiles.lights[at] =
          static_cast<std::uint8_t>(std::clamp(height * 2 / 3 - (x + 2 * y) * 50 / radius, 0, 255));
    }
  }
}

}  // namespace

int smooth_noise(Point at, Size lump, int period) {
  const auto corner = [&](int right, int down) {
    return static_cast<int>(noise((at.x / lump.width + right) % (period / lump.width),
                                  (at.y / lump.height + down) % (period / lump.height),
                                  lump.width) %
                            256);
  };
  const auto between = [](int from, int to, int place, int size) {
    const int share = place % size * 256 / size;
    return from + (to - from) * (share * share * (768 - 2 * share) >> 16) / 256;
  };
  return between(between(corner(0, 0), corner(1, 0), at.x, lump.width),
                 between(corner(0, 1), corner(1, 1), at.x, lump.width), at.y, lump.height);
}

const Turbulence& turbulence() {
  static const Turbulence tiles = [] {
    constexpr int kBalls = 260;
    Turbulence made{};
    for (int i = 0; i < kSide * kSide; ++i) {
      Point at{i % kSide, i / kSide};
      at.x += smooth_noise(at, {16, 16}, kSide) / 40;
      made.tongues[i] = static_cast<std::uint8_t>(
          (smooth_noise(at, {4, 16}, kSide) + smooth_noise(at, {8, 32}, kSide)) / 2);
    }
    for (int ball = 0; ball < kBalls; ++ball) heap_ball(made, ball);
    return made;
  }();
  return tiles;
}

}  // namespace scree::detail
