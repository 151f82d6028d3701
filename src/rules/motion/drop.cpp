// Powders and liquids go straight down, and may gather speed.
#include "rules/chemistry/transmute.h"
#include "rules/motion/falling.h"
#include "rules/motion/flight.h"
#include "rules/motion/nozzle.h"
#include "rules/motion/sinking.h"
#include "rules/motion/stream.h"
#include "rules/motion/viscosity.h"
#include "rules/prefetch.h"

namespace scree::detail {
namespace {

/// Gravity adds one or two 16ths of a cell a step, at random, so that a stream shows no bands.
/// Through a liquid, things only sink a cell a step.
void gather_speed(Strip& strip, const Segment& here, Mask moving, Mask sinking) {
  Speed* const speeds = strip.speeds + here.at;
  Mask once = 0;
  Mask twice = 0;
  Mask slowed = strip.present.any(kSteady) ? 0 : moving & sinking;
  for (const Group& group : strip.census(here, moving & ~slowed)) {
    if ((strip.materials.traits(group.element) & kHasSpeed) == 0) continue;
    const Speed top = strip.materials.top_speed(group.element);
    once |= group.cells & ~strip.kernels.at_least(speeds, top);
    twice |= group.cells & ~strip.kernels.at_least(speeds, top - 1);
    slowed |= group.cells & sinking;
  }
  if (once != 0) {
    strip.kernels.count_up(speeds, once, twice & strip.dice.roll(Purpose::kGravity, here.at));
  }
  if (slowed != 0) strip.kernels.assign(speeds, slowed, 1);
}

/// Each cell goes as far as its speed, and the air below it, allow. Every row on the way is
/// looked at, so no wall is too thin.
void drop_far(Strip& strip, const Segment& here, Mask moving, Mask sinking) {
  for (int rows = 1; moving != 0; ++rows) {
    Mask further = moving & ~sinking;
    if (further != 0) further &= strip.kernels.at_least(strip.speeds + here.at, rows * kSpeedUnit);
    if (further != 0) {
      const Segment next = strip.shifted(here, rows + 1);
      Mask room = strip.empty(next);
      if (const Mask gas = (further & ~room) != 0 ? further & ~room & strip.air(next) : 0) {
        room |= gas & ~strip.marks(next).pushed &
                strip.kernels.sinking(strip.keys(here), strip.keys(next)).open;
      }
      further &= room;
    }
    if (moving != further) strip.move(here, rows, moving & ~further);
    moving = further;
  }
}

/// A liquid sinks through a lighter powder that floats.
Mask lift_floaters(Strip& strip, const Segment& here, Mask blocked) {
  const Segment below = strip.shifted(here, 1);
  blocked &= strip.liquid(here) & ~strip.marks(below).pushed;
  if (blocked == 0) return 0;
  const auto density = [&](Point at) { return strip.materials.element(strip.element(at)).density; };
  Mask lifting = 0;
  for_each_cell(strip.having(below, blocked & strip.powder(below), kFloats), [&](int x) {
    if (density(below.point(x)) < density(here.point(x))) lifting |= bit(x);
  });
  if (lifting != 0) strip.move(here, 1, lifting);
  return lifting;
}

/// What the wind can carry, still air holds up: each such grain waits in some steps.
Mask fluttering(Strip& strip, const Segment& here, Mask falling) {
  Mask waiting = 0;
  for (const Group& group : strip.census(here, falling)) {
    if ((strip.materials.traits(group.element) & kDrifts) == 0) continue;
    const Chance chance = strip.materials.element(group.element).drag * (kCertain / 256) * 3 / 4;
    waiting |= strip.dice.choose(group.cells, chance, Purpose::kFlutter, here.at);
  }
  return waiting;
}

/// Those of `open` that stay where they are in this step, although the way down is free.
Mask hold_back(Strip& strip, const Segment& here, Mask open, Mask sinking, Mask resting) {
  const Segment below = strip.shifted(here, 1);
  Mask held = sticking(strip, here, below, sinking);
  if (sinking != 0 && strip.present.any(kLevels)) {
    // Without a little drag, two layers would pass through each other in perfect stripes.
    const Mask coin = strip.dice.roll(Purpose::kDrag, here.at);
    const Mask dragging = strip.levelling(below, sinking);
    if (dragging != 0) strip.stay_awake(here);
    held |= dragging & coin & std::rotl(coin, 31);
  }
  if (strip.present.any(kDrifts)) held |= fluttering(strip, here, open & ~sinking);
  if (held != 0) strip.stay_awake(here);
  if (const Mask brink = open & resting & ~sinking; brink != 0 && strip.present.any(kLevels)) {
    held |= nozzles(strip, here, brink & strip.liquid(here), kDown);
  }
  return held;
}

/// For those of `stopped` that come down fast on something at rest, which may be a liquid.
void report_impacts(const Strip& strip, const Segment& here, Mask stopped) {
  const Segment below = strip.shifted(here, 1);
  stopped &= strip.kernels.at_least(strip.speeds + here.at, kImpactFall) & ~strip.falling(below);
  for_each_cell(stopped, [&](int x) {
    strip.report({EventKind::kImpact, here.point(x), strip.element(here.point(x)),
                  strip.element(below.point(x)), kSpeedUnit + strip.speeds[here.at + x]});
  });
}

/// Returns those of `landed` that came down hard enough to turn into something else.
Mask shatter(Strip& strip, const Segment& here, Mask landed) {
  landed &= strip.kernels.at_least(strip.speeds + here.at, kHardLanding) &
            ~strip.falling(strip.shifted(here, 1));
  landed = strip.having(here, landed, kShatters);
  for_each_cell(landed, [&](int x) {
    transmute(strip, here.point(x),
              *strip.materials.element(strip.element(here.point(x))).on_impact);
  });
  return landed;
}

/// The grains of `blocked` that are among others sinking through a fluid. They wait their turn
/// rather than topple, since what blocks them is on the move too.
Mask jostled(const Strip& strip, const Segment& here, Mask blocked) {
  blocked &= widen(widen(strip.marks(here).pushed | strip.marks(strip.shifted(here, 1)).pushed));
  if (blocked != 0) blocked &= strip.powder(here);
  return strip.present.any(kSteady) ? strip.having(here, blocked, kHasSpeed) : blocked;
}

Mask drop_with_weight(Strip& strip, const Segment& here, Sinking ways, Departures& departures) {
  Mask blocked = ways.fallers & ~ways.open;
  const bool speeds = strip.present.any(kHasSpeed);
  const Mask resting = speeds ? ~strip.falling(here) : kAllCells;
  if (const Mask landed = blocked & ~resting) {
    if (strip.reports_events()) report_impacts(strip, here, landed);
    if (strip.present.any(kShatters)) blocked &= ~shatter(strip, here, landed);
    if (strip.present.any(kRolls))
      blocked &= ~glance(strip, here, landed & blocked, departures.runners);
    strip.kernels.assign(strip.speeds + here.at, landed, 0);
    strip.mark_changed(here, landed);
  }
  if (blocked != 0 && strip.present.any(kFloats)) blocked &= ~lift_floaters(strip, here, blocked);
  if (ways.open == 0) return blocked;

  const Mask sinking = ways.open & strip.liquid(strip.shifted(here, 1));
  const Mask moving = ways.open & ~hold_back(strip, here, ways.open, sinking, resting);
  if (speeds) {
    if (strip.reports_events()) report_impacts(strip, here, moving & sinking);
    if (const Mask starting = moving & resting & ~sinking;
        starting != 0 && strip.present.any(kPours)) {
      find_sources(strip, here, starting, departures.sources);
    }
    gather_speed(strip, here, moving, sinking);
    drop_far(strip, here, moving, sinking);
  } else if (moving != 0) {
    strip.move(here, 1, moving);
  }
  return blocked & ~jostled(strip, here, blocked);
}

}  // namespace

Mask drop(Strip& strip, const Segment& here, Departures& departures) {
  const Sinking ways = ways_down(strip, here);
  if (ways.fallers == 0) return 0;
  if (ways.open != 0) prefetch_particles(strip, coming(strip, here));
  if (strip.present.any(kHasWeight)) return drop_with_weight(strip, here, ways, departures);
  if (ways.open != 0) strip.move(here, 1, ways.open);
  return ways.fallers & ~ways.open;
}

}  // namespace scree::detail
