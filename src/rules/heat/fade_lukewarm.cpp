// By conduction alone the last few degrees take longer than all the rest, and keep a world awake.
// So a patch of matter that is nowhere far from the open air's temperature is brought to it evenly.
// Whatever heats or cools it is a part of the patch, so no gradient that is kept up is touched.
#include <cstdlib>

#include "rules/heat/heat.h"

namespace scree::detail {
namespace {

constexpr int kStepsBetweenFades = 64;
constexpr Temperature kLukewarm = 3 * kDegree;
/// What the cell that is furthest off gains or loses each time.
constexpr Temperature kFade = kDegree / 16;
/// Across this much, heat surely flows, so that the segment is awake.
constexpr Temperature kSureDifference = 8;

Energy level_of(const Strip& world, ElementId element) {
  return world.materials.thermal(element).energy(world.grid.ambient());
}

/// In `Temperature`, with any latent heat counted in.
int offset_of(const Strip& world, Point at) {
  const ElementId element = world.element(at);
  const std::int64_t energy = world.heat[world.index(at)];
  return static_cast<int>(std::abs(energy - level_of(world, element)) /
                          world.materials.thermal(element).capacity);
}

Mask off_level(const Strip& world, const Segment& s) {
  Mask cells = 0;
  for (const Group& group : world.census(s, world.inside(s))) {
    if (world.materials.thermal(group.element).conductance == 0) continue;
    cells |=
        group.cells & world.kernels.other_than(world.heat + s.at, level_of(world, group.element));
  }
  return cells;
}

/// How far off the furthest cell is, or 0 if the patch is not to fade.
int furthest_in(const Strip& world, const Outdoors& outdoors, std::span<const SegmentCells> patch) {
  int furthest = 0;
  for (const auto& [s, cells] : patch) {
    const Mask kept = ~outdoors.in(s) | (sealed(world, s) & world.air(s));
    if ((cells & kept) != 0 || world.having(s, cells, kHoldsTemperature) != 0) return 0;
    for (Mask rest = cells; rest != 0; rest &= rest - 1)
      furthest = std::max(furthest, offset_of(world, s.point(first_of(rest))));
    if (furthest > kLukewarm) return 0;
  }
  return furthest;
}

void fade(Strip& world, const SegmentCells& run, int furthest) {
  // The last of it goes at once, or the surface would be level too soon to be noticed.
  const int left = furthest > kDegree / 3 ? furthest - kFade : 0;
  for_each_cell(run.cells, [&](int x) {
    const Energy level = level_of(world, world.element(run.segment.point(x)));
    Energy& energy = world.heat[run.segment.at + x];
    energy = level + static_cast<Energy>(std::int64_t{energy - level} * left / furthest);
  });
  note_warming(world, run.segment, run.cells);
}

}  // namespace

void fade_lukewarm(Strip& world, const Outdoors& outdoors, const CellSet& seen) {
  if (world.grid.clock.steps % kStepsBetweenFades != 0) return;
  CellRuns found;
  CellRuns pending;
  const auto follow = [&](const Segment& s, int x) {
    const Point at = s.point(x);
    if (has(seen[s], x) ||
        std::abs(world.grid.temperature(at) - world.grid.ambient()) < kSureDifference)
      return;
    const std::size_t first = found.size();
    pending.push_back({s, bit(x)});
    flood(
        world, pending, seen, [&](const Segment& next) { return off_level(world, next); },
        [&](const SegmentCells& run) { found.push_back(run); });
    const auto patch = std::span(found).subspan(first);
    if (const int furthest = furthest_in(world, outdoors, patch); furthest > 0) {
      for (const SegmentCells& run : patch) fade(world, run, furthest);
    }
  };
  world.for_each_row([&](int y) {
    world.for_each_segment(y, [&](const Segment& s) {
      const Mask bare = ~world.empty(s) & open_air_in(world, outdoors, world.shifted(s, -1));
      if (bare != 0) for_each_cell(bare & off_level(world, s), [&](int x) { follow(s, x); });
    });
  });
  for (const SegmentCells& run : found) seen[run.segment] = 0;
}

}  // namespace scree::detail
