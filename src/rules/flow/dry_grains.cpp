// A grain joins the flow that it lies on, so one drop or bubble could keep a whole heap flowing.
#include "rules/flow/stages.h"

namespace scree::detail {
namespace {

constexpr int kCellsInPatch = kPatchSide * kPatchSide;

/// What a column of flowing patches holds.
struct Column {
  int grains = 0;  ///< That are in the flow.
  int liquid = 0;  ///< In its wettest patch, or in one that lies under it.
};

int liquid_in(const Fluid& fluid, Point patch) {
  int count = 0;
  any_row(fluid, patch, [&](const Segment& s, Mask cells) {
    count += std::popcount(fluid.world.liquid(s) & cells);
    return false;
  });
  return count;
}

bool has_pool(const Column& column) { return column.liquid >= kCellsInPatch / 4; }

std::vector<Column> survey_columns(const Fluid& fluid, const Patches& patches) {
  std::vector<Column> columns(patches.size().width);
  // From the bottom up, as that is where a pool will be.
  for (auto patch = fluid.region.patches.rbegin(); patch != fluid.region.patches.rend(); ++patch) {
    Column& column = columns[patch->x];
    if (has_pool(column)) continue;
    column.liquid = std::max(column.liquid, liquid_in(fluid, *patch));
    const Point under = *patch + Point{0, 1};
    if (patches.contains(under) && patches[under] == 0)
      column.liquid = std::max(column.liquid, liquid_in(fluid, under));
    any_row(fluid, *patch, [&](const Segment& s, Mask cells) {
      column.grains += std::popcount(cells & fluid.region.members[s] & fluid.world.powder(s));
      return false;
    });
  }
  return columns;
}

void release(const Fluid& fluid, const Segment& s, Mask cells) {
  Strip& world = fluid.world;
  cells &= nonzero(world, fluid.velocities, s.at);
  if (cells == 0) return;
  for_each_cell(cells & world.powder(s), [&](int x) {
    const Packed velocity = fluid.velocities[s.at + x];
    world.grid.set_velocity(s.point(x), {right_of(velocity), down_of(velocity)});
  });
  fill_cells(fluid.velocities, s, cells, Packed{});
  fill_cells(fluid.offsets, s, cells, Packed{});
  fill_cells(fluid.heads, s, cells, 0);
  world.mark_changed(s, cells, kMotion);
}

}  // namespace

void release_dry_grains(const Fluid& fluid) {
  const Patches patches(fluid.world.grid);
  const std::vector<Column> columns = survey_columns(fluid, patches);
  for (const Point patch : fluid.region.patches) {
    Column near = columns[patch.x];
    for (const int x : {std::max(patch.x - 1, 0), std::min(patch.x + 1, patches.size().width - 1)})
      near.liquid = std::max(near.liquid, columns[x].liquid);
    if (near.liquid > 0 && (has_pool(near) || near.grains < kCellsInPatch)) continue;
    any_row(fluid, patch, [&](const Segment& s, Mask cells) {
      release(fluid, s, near.liquid == 0 ? cells : cells & fluid.world.powder(s));
      return false;
    });
    if (near.liquid == 0) patches[patch] = 0;
  }
}

}  // namespace scree::detail
