// The three properties that fire is made of: a lifetime, burning and emission.
// This runs first in a step, so a cell marked as moved is one that was only just created.
#include <array>

#include "rules/chemistry/transmute.h"
#include "rules/gas/labels.h"
#include "rules/gas/oxygen.h"
#include "rules/prefetch.h"
#include "rules/rules.h"

namespace scree::detail {
namespace {

constexpr Traits kAnswersFire = kFlammable | kExtinguishes;

void decay(Strip& strip, Point at) {
  const Element& element = strip.materials.element(strip.element(at));
  (element.burning ? transmute : reshape)(strip, at, element.decays_into);
}

void expire(Strip& strip, Point at) {
  const Element& element = strip.materials.element(strip.element(at));
  if (would_set_in_mid_air(strip, at, element.decays_into)) {
    strip.planes.cells[strip.index(at)] += Cell{1} << kStateShift;
  } else if (element.residue_chance > 0 &&
             strip.dice.happens(element.residue_chance, Purpose::kBurnOut, strip.index(at))) {
    transmute(strip, at, element.residue);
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

/// The headings on which two solids that will not burn meet at a corner, between a cell and its
/// neighbour.
unsigned walled_off(const Strip& strip, Point at) {
  const auto is_wall = [&](unsigned side) {
    const Point other = at + kHeadings[side % kHeadings.size()];
    return strip.key(other) == kFixedKey &&
           (strip.materials.traits(strip.element(other)) & (kFlammable | kPorous)) == 0;
  };
  unsigned sides = 0;
  for (unsigned corner = 1; corner < kHeadings.size(); corner += 2) {
    if (!is_wall(corner - 1) || !is_wall(corner + 1)) continue;
    const Traits beyond = strip.materials.traits(strip.element(at + kHeadings[corner]));
    if ((beyond & kJoinsCorners) == 0 || strip.key(at) != kFixedKey) sides |= 1U << corner;
  }
  return sides;
}

void burn_neighbours(Strip& strip, const Segment& here, Point at) {
  const Cell* const cell = strip.planes.cells + strip.index(at);
  unsigned quenching = 0;
  unsigned fuel = 0;
  for (unsigned side = 0; side < kHeadings.size(); ++side) {
    const Traits traits = strip.materials.traits(element_of(cell[strip.index(kHeadings[side])]));
    quenching |= static_cast<unsigned>((traits & kExtinguishes) != 0) << side;
    fuel |= static_cast<unsigned>((traits & kFlammable) != 0) << side;
  }
  constexpr unsigned kCorners = 0xAA;
  const bool is_tight = strip.materials.uses_pressure() && ((quenching | fuel) & kCorners) != 0;
  const unsigned open = is_tight ? ~walled_off(strip, at) : ~0U;
  if ((quenching & open) != 0) return decay(strip, at);
  fuel &= open;
  if (fuel == 0) return;
  strip.stay_awake(here);
  const int richness = richness_at(strip, at);
  // One roll holds the luck of four sides.
  const auto roll = [&](unsigned half) {
    return strip.dice.roll(Purpose::kCatch, strip.index(at), half);
  };
  const std::array luck{roll(0), roll(1)};
  for_each_cell(fuel, [&](int side) {
    const Point other = at + kHeadings[side];
    const Element& element = strip.materials.element(strip.element(other));
    const Chance chance = fanned(strip, element.flammability, element.burns_into, richness);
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
    const Chance chance =
        fanned(strip, element.emit_chance, element.emits, richness_at(strip, mouth));
    if (chance > 0) strip.stay_awake(here);
    if (strip.dice.happens(chance, Purpose::kEmitTurned, here.at + x)) {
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
  const auto emit_into = [&](Label /*label*/, Mask cells) {
    const int richness = richness_at(strip, above.point(first_of(cells)));
    for (const Group& group : strip.census(here, cells)) {
      const Element& element = strip.materials.element(group.element);
      const Chance chance = fanned(strip, element.emit_chance, element.emits, richness);
      if (chance > 0) strip.stay_awake(here);
      for_each_cell(strip.dice.choose(group.cells, chance, Purpose::kEmit, here.at),
                    [&](int x) { transmute(strip, above.point(x), element.emits); });
    }
  };
  if (!strip.grid.has_spaces()) return emit_into(0, emitters);
  for_each_label(strip, above, emitters, emit_into);
}

/// What has no air lasts a few steps, which is time enough to light a fuse.
void choke(Strip& strip, const Segment& here, Mask active) {
  const auto is_spent = [](const Space& space) { return space.richness == 0; };
  const Mask choking = in_spaces(strip, here, strip.having(here, active, kNeedsAir), is_spent);
  if (choking == 0) return;
  strip.stay_awake(here);
  for_each_cell(strip.dice.choose(choking, kCertain / 8, Purpose::kChoke, here.at), [&](int x) {
    const Element& element = strip.materials.element(strip.element(here.point(x)));
    transmute(strip, here.point(x), element.chokes_into.value_or(element.decays_into));
  });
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
  if (strip.grid.has_spaces()) choke(strip, here, active & ~strip.marks(here).moved);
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
