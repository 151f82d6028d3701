// The three properties that fire is made of: a lifetime, burning and emission.
// This runs first in a step, so a cell marked as moved is one that was only just created.
#include <array>

#include "rules/chemistry/transmute.h"
#include "rules/prefetch.h"
#include "rules/rules.h"

namespace scree::detail {
namespace {

constexpr Traits kAnswersFire = kFlammable | kExtinguishes;

void decay(Strip& strip, Point at) {
  transmute(strip, at, strip.materials.element(strip.element(at)).decays_into);
}

void expire(Strip& strip, Point at) {
  if (would_set_in_mid_air(strip, at, strip.materials.element(strip.element(at)).decays_into)) {
    strip.planes.cells[strip.index(at)] += Cell{1} << kStateShift;
  } else {
    decay(strip, at);
  }
}

/// Those of `burning` that may have a neighbour which catches or puts them out.
Mask near_anything(const Strip& strip, const Segment& here, Mask burning) {
  Mask answering = 0;
  Mask beyond = 0;
  for (int rows = -1; rows <= 1; ++rows) {
    const Segment row = strip.shifted(here, rows);
    answering |= strip.having(row, widen(burning), kAnswersFire);
    // What was only just made may be of an element that is new to the world.
    if (strip.present.has_pending()) answering |= strip.marks(row).moved;
    if ((burning & (kLeftmost | kRightmost)) == 0) continue;
    const Cell* const cells = strip.planes.cells + row.at;
    if ((strip.materials.traits(element_of(cells[-1])) & kAnswersFire) != 0) beyond |= kLeftmost;
    if ((strip.materials.traits(element_of(cells[kSegmentWidth])) & kAnswersFire) != 0) {
      beyond |= kRightmost;
    }
  }
  return burning & (widen(answering) | beyond);
}

void burn_neighbours(Strip& strip, const Segment& here, Point at) {
  const Cell* const cell = strip.planes.cells + strip.index(at);
  Traits around = 0;
  unsigned fuel = 0;
  for (unsigned side = 0; side < kHeadings.size(); ++side) {
    const Traits traits = strip.materials.traits(element_of(cell[strip.index(kHeadings[side])]));
    around |= traits;
    fuel |= static_cast<unsigned>((traits & kFlammable) != 0) << side;
  }
  if ((around & kExtinguishes) != 0) return decay(strip, at);
  if (fuel == 0) return;
  strip.stay_awake(here);
  // One roll holds the luck of four sides.
  const auto roll = [&](unsigned half) {
    return strip.dice.roll(Purpose::kCatch, strip.index(at), half);
  };
  const std::array luck{roll(0), roll(1)};
  for_each_cell(fuel, [&](int side) {
    const Point other = at + kHeadings[side];
    const Chance chance = strip.materials.element(strip.element(other)).flammability;
    if ((luck[side / 4] >> side % 4 * 16) % kCertain < chance) catch_fire(strip, other);
  });
}

/// Has those of `emitters` that are turned emit the way that they face, and returns the others.
Mask emit_turned(Strip& strip, const Segment& here, Mask emitters) {
  for_each_cell(emitters, [&](int x) {
    const Point at = here.point(x);
    const Element& element = strip.materials.element(strip.element(at));
    if (strip.grid.facing(at) == 0 || !is_spout(element)) return;
    emitters &= ~bit(x);
    const Point mouth = at + faced(kHeadings[0], strip.grid.facing(at));
    if (strip.key(mouth) != kEmptyKey) return;
    strip.stay_awake(here);
    if (strip.dice.happens(element.emit_chance, Purpose::kEmitTurned, here.at + x)) {
      transmute(strip, mouth, element.emits);
    }
  });
  return emitters;
}

void emit(Strip& strip, const Segment& here, Mask emitters) {
  if (strip.grid.row(Plane::kFacing, 0) != nullptr) emitters = emit_turned(strip, here, emitters);
  const Segment above = strip.shifted(here, -1);
  emitters &= strip.empty(above);
  if (emitters == 0) return;
  strip.stay_awake(here);
  for (const Group& group : strip.census(here, emitters)) {
    const Element& element = strip.materials.element(group.element);
    for_each_cell(strip.dice.choose(group.cells, element.emit_chance, Purpose::kEmit, here.at),
                  [&](int x) { transmute(strip, above.point(x), element.emits); });
  }
}

void burn_in(Strip& strip, const Segment& here, bool only_mortals) {
  prefetch(strip.planes.cells, coming(strip, here));
  prefetch(strip.planes.keys, coming(strip, here));
  const Mask old = ~strip.marks(here).moved;
  const auto [mortal, expired] = strip.kernels.age(strip.planes.cells + here.at, old);
  if (mortal == 0 && only_mortals) return;
  if (mortal != 0) strip.touch(here);
  for_each_cell(expired, [&](int x) { expire(strip, here.point(x)); });

  const Mask active = (only_mortals ? mortal : old & ~strip.empty(here)) & ~expired;
  if (const Mask burning = strip.having(here, active, kBurning)) {
    for_each_cell(near_anything(strip, here, burning), [&](int x) {
      if (!has(strip.marks(here).moved, x)) burn_neighbours(strip, here, here.point(x));
    });
  }
  const Mask emitters = strip.having(here, active & ~strip.marks(here).moved, kEmits);
  if (emitters != 0) emit(strip, here, emitters);
}

}  // namespace

void burn(Strip& strip) {
  const bool only_mortals = !strip.present.any(kEverActive);
  strip.for_each_row([&](int y) {
    strip.for_each_segment(y, [&](const Segment& here) { burn_in(strip, here, only_mortals); });
  });
}

}  // namespace scree::detail
