// A patch flows while things move in it or beside it, or while its pressure is changing. Still
// liquid keeps the pressure that it last had, which is how it can tell.
#include "rules/flow/stages.h"

namespace scree::detail {
namespace {

/// The mean speed that keeps a patch lively. A thick liquid that shows is held to less.
constexpr int kLivelySpeed = kVelocityUnit / 20;
/// In cells of the liquid: how far the pressure beside still liquid may stray before that flows
/// too.
constexpr int kStrayHead = 2;
/// How many patches deep a sudden pressure can reach in one step.
constexpr int kDeepestWake = 6;
/// A patch whose time is up stops in one step of so many. If all stopped at once they would cut off
/// a slow current; this way it quickens in those that are left.
constexpr int kStoppingOdds = 6;

bool is_lively(const Fluid& fluid, const Bulk& bulk, Point patch) {
  int members = 0;
  Mask calm = 0;
  int lively_speed = kLivelySpeed;
  any_row(fluid, patch, [&](const Segment& s, Mask cells) {
    cells &= fluid.region.members[s];
    members += std::popcount(cells);
    calm |= cells & bulk.calm[s];
    const Mask bare = cells & fluid.region.air[fluid.world.shifted(s, -1)];
    if (bare != 0 && fluid.world.present.any(kViscous)) {
      const auto fluidity = kCertain - fluid.element_at(s.at + first_of(bare)).viscosity;
      lively_speed = std::min(lively_speed, static_cast<int>(kLivelySpeed * fluidity / kCertain));
    }
    return false;
  });
  // A lake's top rows always eddy a little around a step, so only the depths count.
  if (calm != 0) members = kPatchSide * kPatchSide;
  int speeds = 0;
  return any_row(fluid, patch, [&](const Segment& s, Mask cells) {
    if (((bulk.calm[s] | bulk.calm[fluid.world.shifted(s, -1)]) & cells) != 0) return false;
    const Packed* const row = fluid.velocities + s.at + first_of(cells);
    for (int i = 0; i < kPatchSide; ++i) {
      speeds += std::abs(right_of(row[i])) + std::abs(down_of(row[i]));
    }
    return speeds > members * (lively_speed + 1);
  });
}

bool any_moved(const Fluid& fluid, Point patch) {
  return any_row(fluid, patch, [&](const Segment& s, Mask cells) {
    return (fluid.world.marks(s).moved & cells) != 0;
  });
}

/// Gives a patch that holds liquid enough unrest to go on flowing.
void wake(const Fluid& fluid, const Patches& patches, Point patch) {
  if (!patches.contains(patch) || patches[patch] >= kSettling) return;
  const auto wet = [&](const Segment& s, Mask cells) {
    return (fluid.world.liquid(s) & cells) != 0;
  };
  if (patches[patch] == 0 && !any_row(fluid, patch, wet)) return;
  patches[patch] = kSettling;
  fluid.world.touch(fluid.world.segment_at({patch.x * kPatchSide, patch.y * kPatchSide}));
}

/// The most by which the pressure along one side of a patch differs from that of the still liquid
/// beyond it, in cells of that liquid.
int stray_head(const Fluid& fluid, Point patch, Point side) {
  const Rect area = area_of(fluid, patch);
  const Point onward{side.x == 0 ? 1 : 0, side.y == 0 ? 1 : 0};
  int stray = 0;
  for (Point at{side.x > 0 ? area.right() - 1 : area.x, side.y > 0 ? area.bottom() - 1 : area.y};
       area.contains(at); at = at + onward) {
    const Point beyond = at + side;
    if (!is_liquid(fluid.world.key(beyond)) || !fluid.region.pressed.contains(fluid.world, at)) {
      continue;
    }
    const Index still = fluid.world.index(beyond);
    if (!fluid.element_at(still).flows) continue;
    const int weight = fluid.density_at(still) * kHeadUnit;
    const int expected = fluid.heads[still] - side.y * weight;
    stray = std::max(stray, std::abs(fluid.heads[fluid.world.index(at)] - expected) / weight);
  }
  return stray;
}

}  // namespace

void update_unrest(const Fluid& fluid, const Bulk& bulk) {
  const Patches patches(fluid.world.grid);
  std::vector<Point> lively;
  std::vector<Point> strained;
  const std::vector<Point>& flowing = fluid.region.patches;
  // What is wedged may have a velocity for ever, so a patch must also show that it moves. The bulk
  // cannot, and is believed for as long as some other patch does.
  bool moving = false;
  for (const Point patch : flowing) {
    const auto in_bulk = [&](const Segment& s, Mask cells) { return (bulk.cells[s] & cells) != 0; };
    const bool moved = any_moved(fluid, patch);
    if ((moved || any_row(fluid, patch, in_bulk)) && is_lively(fluid, bulk, patch)) {
      lively.push_back(patch);
      moving |= moved;
    }
    for (const Point side : kSidesOfCell) {
      if (!patches.contains(patch + side) || patches[patch + side] != 0) continue;
      const int depth = std::min(stray_head(fluid, patch, side) / kStrayHead, kDeepestWake);
      for (int i = 1; i <= depth; ++i) strained.push_back(patch + Point{i * side.x, i * side.y});
    }
  }
  for (const Point patch : fluid.region.patches) {
    const bool empty = !any_row(fluid, patch, [&](const Segment& s, Mask cells) {
      return (fluid.region.members[s] & cells) != 0;
    });
    patches[patch] = empty ? 1 : std::max(patches[patch] - 1, 1);
  }
  if (!moving) lively.clear();
  for (const Point patch : lively) patches[patch] = kLively;
  for (const Point patch : lively) {
    for (const Point side : kHeadings) wake(fluid, patches, patch + side);
  }
  for (const Point patch : strained) wake(fluid, patches, patch);
}

void still_patches(const Fluid& fluid) {
  const Strip& world = fluid.world;
  const Patches patches(world.grid);
  for (const Point patch : fluid.region.patches) {
    if (patches[patch] != 1) continue;
    const bool was_empty = !any_row(fluid, patch, [&](const Segment& s, Mask cells) {
      return (fluid.region.members[s] & cells) != 0;
    });
    // What has just come into an empty patch keeps its velocity, and so rouses it again.
    if (was_empty) patches[patch] = 0;
    const Index place = world.index({patch.x * kPatchSide, patch.y * kPatchSide});
    if (was_empty || below(world.dice.roll(Purpose::kFlow, place, 2), kStoppingOdds) != 0) continue;
    patches[patch] = 0;
    any_row(fluid, patch, [&](const Segment& s, Mask cells) {
      fill_cells(fluid.velocities, s, cells, Packed{});
      fill_cells(fluid.offsets, s, cells, Packed{});
      // In whole cells of water it is as good, and makes a far smaller save.
      const Mask liquid = cells & world.liquid(s);
      fill_cells(fluid.heads, s, cells & ~liquid, 0);
      for_each_cell(liquid, [&](int x) {
        const int weight = fluid.density_at(s.at + x) * kHeadUnit;
        Head& head = fluid.heads[s.at + x];
        head =
            within((head - (head < 0 ? weight - 1 : 0)) / weight * weight + weight / 2, kMaxHead);
      });
      fluid.world.mark_changed(s, cells, kMotion);
      return false;
    });
  }
}

}  // namespace scree::detail
