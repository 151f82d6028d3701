// One pass serves all the properties that only a few cells of a world have.
#include "base/annex.h"
#include "rules/circuit/current.h"
#include "rules/flow/wind.h"
#include "rules/machines/acts.h"
#include "rules/motion/flight.h"
#include "rules/rules.h"

namespace scree::detail {
namespace {

/// In 16ths of a cell a step, so that no two rockets take the same path.
constexpr int kScatter = 10;

void blow(Strip& strip, const Segment& here, Group group) {
  if (!strip.grid.air() && (strip.materials.all_traits() & kFlows) == 0) return;
  strip.stay_awake(here);
  const Point wind = *strip.materials.element(group.element).blows;
  for_each_cell(group.cells, [&](int x) {
    const Point at = here.point(x);
    const Point way = faced(wind, strip.grid.facing(at));
    if (strip.grid.air()) strip.grid.air().blow(Air::node_of(at), way);
    drive_liquid(strip, at, way);
  });
}

void take_off(Strip& strip, const Segment& here, Group group) {
  const int speed = strip.materials.element(group.element).thrust * kSpeedUnit;
  for_each_cell(group.cells, [&](int x) {
    if (in_flight(strip, here.point(x))) return;
    const auto scatter = [&](unsigned axis) {
      return below(strip.dice.roll(Purpose::kThrust, here.at + x, axis), 2 * kScatter + 1) -
             kScatter;
    };
    const Point at = here.point(x);
    launch(strip, at, faced({scatter(0), scatter(1) - speed}, strip.grid.facing(at)));
  });
}

bool act_in(Strip& strip, const Segment& here) {
  bool primed = false;
  const Mask matter = strip.inside(here) & ~strip.empty(here);
  for (Group group : strip.census(here, matter & ~strip.marks(here).moved)) {
    const Traits traits = strip.materials.traits(group.element);
    const auto does = [&](Traits one) {
      return (traits & one) != 0 && (group.cells &= ~strip.marks(here).moved) != 0;
    };
    if ((traits & kActs) == 0) continue;
    if (does(kAnswersCurrent)) answer_current(strip, here, group);
    if ((traits & kNeedsCurrent) != 0) {
      for_each_cell(group.cells, [&](int x) {
        if (strip.grid.reading(here.point(x)) == 0) group.cells &= ~bit(x);
      });
    }
    if (does(kBlows)) blow(strip, here, group);
    if (does(kThrusts)) take_off(strip, here, group);
    if (does(kCopies)) copy(strip, here, group);
    if (does(kTravels)) travel(strip, here, group);
    if (does(kCreature)) live(strip, here, group);
    if (does(kGrows)) grow(strip, here, group);
    primed |= does(kBlasts);
  }
  return primed;
}

}  // namespace

SCREE_ANNEX(act)
bool act(Strip& strip) {
  bool primed = false;
  strip.for_each_row([&](int y) {
    strip.for_each_segment(y, [&](const Segment& here) { primed |= act_in(strip, here); });
  });
  return primed;
}

}  // namespace scree::detail
