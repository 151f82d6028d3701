// A gas is a liquid upside down that wobbles as it rises, and enters empty cells only.
#include <bit>

#include "rules/motion/openings.h"
#include "rules/motion/slide.h"
#include "rules/prefetch.h"
#include "rules/rules.h"

namespace scree::detail {
namespace {

Sides empty_beside(const Strip& strip, const Segment& row, Mask empty) {
  const CellKey* const keys = strip.keys(row);
  return {left_is(empty, keys[-1] == kEmptyKey ? kRightmost : 0),
          right_is(empty, keys[kSegmentWidth] == kEmptyKey ? kLeftmost : 0)};
}

Fan choose_ways_up(const Strip& strip, const Segment& here, Mask gas) {
  const Segment above = strip.shifted(here, -1);
  const Classes ahead = strip.classes(above);
  const auto [left, right] = empty_beside(strip, above, ahead.empty);
  Fan open{left & gas, ahead.empty & gas, right & gas};
  close_corners(strip, here, ahead.fixed, open);

  // 11 in 32 try straight up first, and the rest split evenly: all but equal thirds.
  const Mask coin = strip.dice.roll(Purpose::kRise, here.at);
  const Mask a = strip.dice.roll(Purpose::kWobble, here.at);
  const Mask steady =
      a & (std::rotl(a, 13) | (std::rotl(a, 29) & (std::rotl(a, 47) | std::rotl(coin, 37))));
  Openings openings(open);
  openings.go_straight(steady);
  openings.go_aside(coin & ~steady, ~coin & ~steady, std::rotl(coin, 11));
  openings.go_straight(gas);
  openings.go_either_side(std::rotl(coin, 51));
  return openings.moves();
}

Mask lingering(const Strip& strip, const Segment& here, Mask gas) {
  Mask cells = 0;
  for (const Group& group : strip.census(here, gas)) {
    const Chance chance = strip.materials.element(group.element).lingers;
    if (chance > 0) cells |= strip.dice.choose(group.cells, chance, Purpose::kLinger, here.at);
  }
  return cells;
}

bool could_move(const Strip& strip, const Segment& here, Mask gas) {
  const auto beside = [&](const Segment& row) {
    const auto [left, right] = empty_beside(strip, row, strip.empty(row));
    return left | right;
  };
  const Segment above = strip.shifted(here, -1);
  return (gas & (strip.empty(above) | beside(above) | beside(here))) != 0;
}

void rise_in(Strip& strip, const Segment& here) {
  const Classes classes = strip.classes(here);
  Mask gas = classes.gas & ~strip.marks(here).moved;
  if (gas != 0 && strip.present.any(kDiffuses)) gas = strip.having(here, gas, kRises);
  if (const Mask waiting =
          gas != 0 && strip.present.any(kLingers) ? lingering(strip, here, gas) : 0) {
    gas &= ~waiting;
    if (could_move(strip, here, waiting)) strip.stay_awake(here);
  }
  if (gas == 0) return;
  prefetch_particles(strip, coming(strip, here));

  const Fan moves = choose_ways_up(strip, here, gas);
  const auto [left, right] = empty_beside(strip, here, classes.empty | moves.all());
  strip.move(here, -1, moves);
  if (const Mask blocked = gas & ~moves.all() & (left | right)) slide(strip, here, blocked);
}

}  // namespace

void rise(Strip& strip) {
  strip.for_each_row([&](int y) {
    strip.for_each_segment(y, [&](const Segment& here) { rise_in(strip, here); });
  });
}

}  // namespace scree::detail
