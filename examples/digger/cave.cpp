#include "cave.h"

#include <algorithm>
#include <cstdlib>
#include <vector>

namespace digger {
namespace {

using scree::Rect;

// Earth is not rigid, so it holds up the rock that it touches, until it is dug away.
constexpr const char* kPack = R"(
edition = 2
extends = "standard"
elements.earth = { color = "#6b4e38", jitter = 9, strength = 1, breaks_into = "dirt" }
elements.rock = { color = "#8b91a1", jitter = 8, rigid = true, density = 260, strength = 14, breaks_into = "gravel" }
elements.gem = { color = "#4cf2c8", jitter = 30, movement = "powder", density = 350, glow = 0.35 }
)";

/// Bands that lie further from the window are forgotten, and come back as they first were.
constexpr int kBandsKept = 48;

Rect bands(int first, int count) {
  return {0, first * Cave::kBandHeight, Cave::kWidth, count * Cave::kBandHeight};
}

/// From 0 to 1, in blobs of about `size` cells that are wider than high.
double noise(std::uint64_t seed, int x, int y, int size) {
  const int wide = size * 3 / 2;
  const auto corner = [&](int right, int down) {
    std::uint64_t bits = seed * 0x9E3779B97F4A7C15 +
                         static_cast<std::uint64_t>(x / wide + right) * 0xC2B2AE3D27D4EB4F +
                         static_cast<std::uint64_t>(y / size + down) * 0x165667B19E3779F9;
    for (int round = 0; round < 2; ++round) bits = (bits ^ bits >> 31) * 0xBF58476D1CE4E5B9;
    return static_cast<double>(bits >> 48) / 65536;
  };
  const auto mix = [](double a, double b, double share) {
    return a + (b - a) * share * share * (3 - 2 * share);
  };
  const double across = 1.0 * (x % wide) / wide;
  return mix(mix(corner(0, 0), corner(1, 0), across), mix(corner(0, 1), corner(1, 1), across),
             1.0 * (y % size) / size);
}

}  // namespace

Cave::Cave(std::uint64_t seed)
    : world(*scree::World::create(*scree::Pack::parse(kPack),
                                  {{kWidth, kBands * kBandHeight}, seed})),
      blank_(*world.copy(bands(0, 1))) {
  for (int place = 0; place < kBands; ++place) lay_band(place);
}

int Cave::follow(int row) {
  const int way = row > 4 * kBandHeight ? 1 : row < 2 * kBandHeight && first_band_ > 0 ? -1 : 0;
  if (way == 0) return 0;
  const int leaving = way > 0 ? 0 : kBands - 1;
  left_behind_[first_band_ + leaving] = *world.copy(bands(leaving, 1));
  const std::string rest = *world.copy(bands(way > 0 ? 1 : 0, kBands - 1));
  static_cast<void>(world.paste(rest, {0, way > 0 ? 0 : kBandHeight}));
  first_band_ += way;
  lay_band(kBands - 1 - leaving);
  std::erase_if(left_behind_,
                [&](const auto& band) { return std::abs(band.first - first_band_) > kBandsKept; });
  return -way * kBandHeight;
}

void Cave::lay_band(int place) {
  const Rect area = bands(place, 1);
  const auto kept = left_behind_.extract(first_band_ + place);
  static_cast<void>(world.paste(kept ? kept.mapped() : blank_, {0, area.y}));
  if (kept) return;
  std::vector<scree::ElementId> cells;
  for (int y = area.y; y < area.bottom(); ++y) {
    for (int x = 0; x < kWidth; ++x) cells.push_back(find(matter_at(x, top() + y)));
  }
  static_cast<void>(world.write_cells(area, cells));
}

const char* Cave::matter_at(int x, int y) const {
  const auto blob = [&](int layer, int size) {
    const std::uint64_t seed = world.seed() * 16 + layer;
    return 0.85 * noise(seed, x, y, size) + 0.15 * noise(seed + 8, x, y, size / 3);
  };
  if (y < kSurface + 16 * blob(0, 30)) return "empty";
  const bool is_buried = y > kSurface + 26;
  const double hollow = blob(1, 26) - std::max(kSurface + 70 - y, 0) / 130.0;
  if (hollow > 0.64) return "empty";
  // A skin of earth keeps each pocket in, and hangs each boulder over its hollow.
  const double pocket = is_buried && hollow < 0.58 ? blob(2, 20) : 0;
  if (pocket > 0.72) {
    const double kind = noise(world.seed(), x, y, 90);
    // The deeper, the more lava.
    if (kind < std::min((y - 250) / 2000.0, 0.5)) return "lava";
    return kind < 0.5 ? "water" : kind < 0.8 ? "sand" : "oil";
  }
  if (pocket < 0.68 && blob(3, 11) > 0.72) return "rock";
  return is_buried && hollow < 0.6 && blob(4, 6) > 0.88 ? "gem" : "earth";
}

}  // namespace digger
