#include "rules/heat/outdoors.h"

namespace scree::detail {

bool Outdoors::reserve(const Grid& grid) {
  const Materials& materials = grid.materials();
  if (!materials.uses_heat() || (materials.all_traits() & kInsulates) == 0) return true;
  open_ = CellSet(grid.activity());
  return static_cast<bool>(open_);
}

void Outdoors::update(Strip& world) {
  Grid& grid = world.grid;
  if (!world.present.any(kInsulates) || surveyed_at_ == grid.insulation_changes.load()) return;
  surveyed_at_ = grid.insulation_changes.load();

  std::vector<SegmentCells> sky;
  sky.reserve(grid.activity().columns());
  for (int column = 0; column < grid.activity().columns(); ++column) {
    sky.push_back({world.segment(column, 0), kAllCells});
  }
  const auto conductors = [&](const Segment& s) {
    return world.inside(s) & ~world.having(s, world.inside(s) & ~world.empty(s), kInsulates);
  };
  open_.clear();
  flood(world, sky, open_, conductors, [](const SegmentCells&) {});
  // A room may have been opened far from its warm air.
  grid.activity().wake(grid.bounds(), kWarmth);
}

}  // namespace scree::detail
