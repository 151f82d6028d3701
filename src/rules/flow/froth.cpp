#include "rules/flow/froth.h"

namespace scree::detail {
namespace {

/// In cells of liquid on a surface. A dam that breaks has fewer.
int too_much_froth(const Grid& grid) {
  return std::max(grid.size().width * grid.size().height / 12, 12'000);
}

int count_surface(const Strip& world, const Segment& s, Mask liquid) {
  const Cell* const cells = world.planes.cells + s.at;
  Mask inner = liquid;
  for (const Point side : kSidesOfCell) {
    if (inner != 0) inner &= world.kernels.same_element(cells, cells + world.index(side));
  }
  return std::popcount(liquid & ~inner);
}

void set_frothing(Grid& grid, bool frothing) {
  Settings settings = grid.settings();
  settings[kFrothSetting] = frothing ? 1 : 0;
  grid.set_settings(settings);
  grid.drop_idle_flow();
}

}  // namespace

bool turn_quick_if_froth(Strip& world, const Region& region) {
  constexpr int kStepsBetweenLooks = 4;
  const int most = too_much_froth(world.grid);
  if (world.grid.clock.steps % kStepsBetweenLooks != 0 ||
      static_cast<int>(region.patches.size()) * kPatchSide * kPatchSide < most) {
    return false;
  }
  int surface = 0;
  region.for_each_segment(world, [&](const Segment& s) {
    surface += count_surface(world, s, region.members[s] & world.liquid(s));
  });
  if (surface >= most) set_frothing(world.grid, true);
  return surface >= most;
}

void watch_froth(Strip& world) {
  constexpr int kStepsBetweenLooks = 8;
  // The world must not come to rest before it has been looked at.
  if (world.grid.clock.steps % kStepsBetweenLooks != 0)
    return world.stay_awake(world.segment(0, 0));
  int surface = 0;
  for (int y = 0; y < world.grid.size().height; ++y) {
    for (int column = 0; column < world.columns(); ++column) {
      const Segment s = world.segment(column, y);
      surface += count_surface(world, s, flowing_liquid(world, s));
    }
  }
  if (surface < too_much_froth(world.grid) * 3 / 4) set_frothing(world.grid, false);
}

}  // namespace scree::detail
