// A body sleeps and wakes as a whole: it is looked at only if some of it, or of what it carries,
// is awake.
#include "rules/level/level.h"

#include <algorithm>
#include <tuple>

#include "base/sort.h"
#include "rules/flow/patches.h"
#include "rules/motion/flight.h"
#include "rules/prefetch.h"

namespace scree::detail {
namespace {

/// Beside something that is sinking or bubbling through. Liquid that is being stirred so would
/// break up into a great many bodies, each with nothing to do.
Mask stirred(const Strip& strip, const Segment& s) {
  const auto pushed = [&](int columns_right) {
    return strip.marks(strip.shifted(s, -1), columns_right).pushed |
           strip.marks(s, columns_right).pushed |
           strip.marks(strip.shifted(s, 1), columns_right).pushed;
  };
  const Mask near = widen(widen(pushed(0)));
  const Patches patches(strip.grid);
  if (!patches) return near;
  // So is what the flow has in hand, and a bubble in it may be just over the segment's edge.
  const Mask flowing = patches.lively(s) | left_is(0, pushed(-1)) | right_is(0, pushed(1));
  return flowing != 0 ? near | (flowing & flowing_liquid(strip, s)) : near;
}

/// Levelling visits all of a body, so a trickle would cost as much as its lake. Where the flow does
/// the real work, a larger world is levelled that much less often.
bool is_time_to_level(const Grid& grid) {
  constexpr std::int64_t kCellsInStep = 250'000;
  // Froth is a great many small bodies, and the plain rules do most of what it needs.
  if (grid.is_frothing()) return grid.clock.steps % 8 == 0;
  if (!grid.liquids_flow() || (grid.materials().all_traits() & kOnlyFalls) != 0) return true;
  const std::int64_t cells = std::int64_t{grid.size().width} * grid.size().height;
  return grid.clock.steps % std::max<std::uint64_t>(cells / kCellsInStep, 1) == 0;
}

}  // namespace

bool Leveller::reserve(const Grid& grid) {
  if ((grid.materials().all_traits() & kLevels) == 0) return true;
  body_ = CellSet(grid.activity());
  return static_cast<bool>(body_);
}

void Leveller::level(Strip& world, const CellSet& seen) {
  const bool due = is_time_to_level(world.grid);
  world.for_each_row([&](int y) {
    world.for_each_segment(y, [&](const Segment& s) {
      if (!due) return world.stay_awake(s);
      prefetch(world.planes.keys, coming(world, s));
      plan_bodies_in(world, seen, {s, kAllCells});
    });
  });
  while (!beneath_.empty()) {
    const SegmentCells piece = beneath_.back();
    beneath_.pop_back();
    plan_bodies_in(world, seen, piece);
  }
  for (const Segment& s : segments_seen_) seen[s] = 0;
  segments_seen_.clear();

  // All was planned on the same world, and is done in an order that owes nothing to what slept.
  const auto order = [](const Transfer& t) {
    return std::tuple(t.from.y, t.from.x, t.to.y, t.to.x, t.sinks, t.brink, t.together, t.drift,
                      t.driven);
  };
  sort_all(transfers_, [&](const Transfer& a, const Transfer& b) { return order(a) < order(b); });
  for (Transfer& transfer : transfers_) {
    if (transfer.from != transfer.to && !carry_out(world, transfer)) transfer.drift = 0;
  }
  // Last, since `world` moves only the planes that were in use when it was made.
  for (const Transfer& jet : transfers_) {
    if (jet.drift != 0 && world.element(jet.to) == jet.element && world.grid.use(Plane::kDrift)) {
      launch(world, jet.to, {jet.drift, 0});
    }
  }
  transfers_.clear();
}

void Leveller::plan_bodies_in(Strip& world, const CellSet& seen, SegmentCells piece) {
  const Segment& here = piece.segment;
  Mask seeds = piece.cells & ~seen[here];
  if (seeds != 0) seeds &= ~stirred(world, here);
  if (seeds == 0) return;
  // What floats has no level to find, but its weight may have changed for the liquid beneath.
  const Mask afloat =
      world.present.any(kFloats) ? world.having(here, world.powder(here), kFloats) : 0;
  seeds &= world.liquid(here) | afloat;
  if (seeds != 0) seeds &= ~world.falling(here);
  while ((seeds &= ~seen[here]) != 0) plan_body(world, seen, here, first_of(seeds));
}

void Leveller::plan_body(Strip& world, const CellSet& seen, const Segment& start, int cell) {
  const ElementId element = world.element(start.point(cell));
  const auto members = [&](const Segment& s) {
    return world.of_element(s.at, element) & ~(stirred(world, s) | world.falling(s));
  };
  pieces_.clear();
  flooding_.push_back({start, bit(cell)});
  flood(world, flooding_, body_, members,
        [&](const SegmentCells& piece) { pieces_.push_back(piece); });

  if ((world.materials.traits(element) & kLevels) != 0) {
    const Body body{element, pieces_, body_};
    plan_pressure(world, body, transfers_);
    plan_layering(world, body, transfers_);
  }
  for (const auto& [here, cells] : pieces_) {
    if (seen[here] == 0) segments_seen_.push_back(here);
    seen[here] |= cells;
    const Segment below = world.shifted(here, 1);
    if (const Mask bed = cells & ~body_[below]) beneath_.push_back({below, bed});
  }
  for (const SegmentCells& piece : pieces_) body_[piece.segment] = 0;
}

}  // namespace scree::detail
