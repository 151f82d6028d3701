// Two cells that share a side may react. Like burning, this runs before anything moves, so a cell
// marked as moved is one that was only just created, and it waits for the next step.
#include <algorithm>
#include <array>

#include "rules/chemistry/reaction.h"
#include "rules/chemistry/transmute.h"
#include "rules/life/light.h"
#include "rules/prefetch.h"
#include "rules/rules.h"

namespace scree::detail {
namespace {

bool carries_current(const Strip& strip, Point at) {
  const Traits traits = strip.materials.traits(strip.element(at));
  return (traits & kSupplies) != 0 ||
         ((traits & kConducts) != 0 && is_charged(strip.planes.cells[strip.index(at)]));
}

bool within_range(const Strip& strip, const Reaction& reaction, std::array<Point, 2> pair) {
  if (!reaction.above && !reaction.below) return true;
  const Temperature hotter =
      std::max(temperature_at(strip, pair[0]), temperature_at(strip, pair[1]));
  return hotter >= reaction.above.value_or(kColdest) && hotter <= reaction.below.value_or(kHottest);
}

/// Returns whether the two reacted.
bool meet(Strip& strip, const Segment& here, std::array<Point, 2> pair, unsigned side) {
  const PresentReactions& known = strip.present.reactions();
  const ElementId own = strip.element(pair[0]);
  const ElementId partner = strip.element(pair[1]);
  if (!known.reacts(own, partner)) return false;
  unsigned tries = 0;
  for (const std::size_t number : known.of(own)) {
    if (!known.is_second(number, partner)) continue;
    const Reaction& reaction = strip.materials.pack().tables().reactions[number];
    if (reaction.chance == 0 || !within_range(strip, reaction, pair)) continue;
    if (reaction.live && !carries_current(strip, pair[0])) continue;
    if (!strip.grid.bounds().contains(pair[1]) || strip.has_moved(pair[1])) return false;
    const Chance chance = chance_of(strip, reaction, pair);
    if (chance == 0) continue;
    strip.stay_awake(here);
    const unsigned again = (++tries * 4 + side) % 256;
    if (strip.dice.happens(chance, Purpose::kReact, strip.index(pair[0]), again) &&
        (!(reaction.lit || reaction.spacing > 0) || can_sprout(strip, reaction, pair[0]))) {
      carry_out(strip, reaction, pair);
      return true;
    }
  }
  return false;
}

void react_at(Strip& strip, const Segment& here, Point at) {
  const auto start = static_cast<unsigned>(strip.dice.roll(Purpose::kReact, strip.index(at)));
  for (unsigned turn = 0; turn < kSidesOfCell.size(); ++turn) {
    const unsigned side = (start + turn) % kSidesOfCell.size();
    if (meet(strip, here, {at, at + kSidesOfCell[side]}, side)) return;
  }
}

/// Those of a group that touch something they react with.
Mask touching_partners(const Strip& strip, const Segment& here, const Group& group) {
  const PresentReactions& known = strip.present.reactions();
  Mask found = 0;
  for (const Point side : kSidesOfCell) {
    const Index there = here.at + strip.index(side);
    for (Mask rest = group.cells & ~found; rest != 0;) {
      const ElementId other = element_of(strip.planes.cells[there + first_of(rest)]);
      const Mask facing = rest & (strip.of_element(there, other) | bit(first_of(rest)));
      if (known.reacts(group.element, other)) found |= facing;
      rest &= ~facing;
    }
  }
  return found;
}

void react_in(Strip& strip, const Segment& here) {
  prefetch(strip.planes.keys, coming(strip, here));
  const PresentReactions& known = strip.present.reactions();
  Mask among = strip.inside(here) & ~strip.marks(here).moved;
  if (!known.has_partners(kEmpty)) among &= ~strip.empty(here);
  Mask candidates = 0;
  for (const Group& group : strip.census(here, among)) {
    if (known.has_partners(group.element)) candidates |= touching_partners(strip, here, group);
  }
  strip.for_each_unmoved(here, candidates, [&](Point at) { react_at(strip, here, at); });
}

}  // namespace

void react(Strip& strip) {
  strip.for_each_row([&](int y) {
    strip.for_each_segment(y, [&](const Segment& here) { react_in(strip, here); });
  });
}

}  // namespace scree::detail
