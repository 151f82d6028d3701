// What has been thrown follows its arc until it comes down on something.
#include <algorithm>
#include <cstdlib>

#include "rules/chemistry/transmute.h"
#include "rules/motion/flight.h"
#include "rules/motion/roll.h"
#include "rules/motion/stream.h"
#include "rules/rules.h"

namespace scree::detail {
namespace {

constexpr int kFastest = kMaxFlightSpeed * kSpeedUnit;

/// A sheet of flowing liquid takes stray drops with it. Else one would stop the next, and so on.
bool sweep_along(Strip& strip, Point from, Point drop, Point velocity) {
  const ElementId element = strip.element(from);
  if ((strip.materials.traits(element) & kFlows) == 0 || strip.element(drop) != element ||
      is_supported(strip, drop))
    return false;
  launch(strip, drop, velocity);
  arrive(strip, drop, drop);
  return true;
}

/// Takes a particle that does not roll along its way for a step. False if it stops.
bool follow(Strip& strip, Arc& arc, Point& velocity, int rounding) {
  const Point from = arc.reached();
  const int across = (std::abs(velocity.x) + rounding) / kSpeedUnit;
  const int down = (std::abs(velocity.y) + rounding) / kSpeedUnit;
  const auto go = [&](Point step, int speed) {
    if (arc.go(step) || (sweep_along(strip, from, arc.reached() + step, velocity) && arc.go(step)))
      return true;
    report_hit(strip, from, arc.reached(), arc.reached() + step, std::abs(speed), step.y > 0);
    return false;
  };
  bool stopped = false;
  for (int x = 0, y = 0; (x < across || y < down) && !stopped;) {
    if (y == down || (x < across && (2 * x + 1) * down <= (2 * y + 1) * across)) {
      ++x;
      if (go({velocity.x > 0 ? 1 : -1, 0}, velocity.x)) continue;
      // On its way up, it glances off and goes on rising.
      stopped = velocity.y >= 0;
      velocity.x = -velocity.x / 4;
      x = across;
    } else {
      ++y;
      stopped = !go({0, velocity.y > 0 ? 1 : -1}, velocity.y);
    }
  }
  return !stopped;
}

}  // namespace

bool is_supported(const Strip& strip, Point at) {
  constexpr int kDeepest = 64;
  const CellKey kind = class_of(strip.key(at));
  if (kind == kFixedClass) return true;
  for (int depth = 0; depth < kDeepest && class_of(strip.key(at)) == kind; ++depth) {
    ++at.y;
    if (is_air(strip.key(at)) || in_flight(strip, at)) return false;
  }
  return true;
}

void come_down(Strip& strip, Point at, int speed) {
  const ElementId element = strip.element(at);
  const bool keeps = (strip.materials.traits(element) & kHasSpeed) != 0;
  strip.grid.plane<Drift>(Plane::kDrift)[strip.index(at)] = 0;
  strip.speeds[strip.index(at)] =
      static_cast<Speed>(keeps ? std::clamp<int>(speed, 1, strip.materials.top_speed(element)) : 0);
}

void report_hit(const Strip& strip, Point from, Point reached, Point obstacle, int speed,
                bool lands) {
  if (!strip.reports_events() || speed < kImpactSpeed) return;
  const ElementId element = strip.element(from);
  // One that keeps its speed downward lands in the next step, as if it had fallen.
  if (lands && (strip.materials.traits(element) & kHasSpeed) != 0 &&
      strip.materials.top_speed(element) >= kImpactFall)
    return;
  strip.report({EventKind::kImpact, reached, element, strip.element(obstacle), speed});
}

void arrive(Strip& strip, Point from, Point to) {
  if (to == from) return strip.mark_moved(strip.segment_at(from), bit(Strip::cell_of(from)));
  strip.move(from, to);
  const auto& trail = strip.materials.element(strip.element(to)).leaves;
  if (trail && strip.key(from) == kEmptyKey) transmute(strip, from, *trail);
}

void fly_one(Strip& strip, Point from) {
  const int gravity =
      1 + static_cast<int>(strip.dice.roll(Purpose::kFlight, strip.index(from)) & 1);
  Point velocity = flight_velocity(strip, from);
  velocity.y = std::min(velocity.y + gravity, kFastest);
  // Fractions of a cell are rounded by chance, alike for all so that a jet stays together.
  const int rounding = below(strip.dice.roll(Purpose::kFlight, -1), kSpeedUnit);
  Arc arc(strip, from);
  if (rolls(strip, from) ? roll(strip, arc, velocity, rounding)
                         : follow(strip, arc, velocity, rounding)) {
    launch(strip, from, velocity);
  } else {
    come_down(strip, from, velocity.y);
  }
  arrive(strip, from, arc.room());
}

void launch(Strip& strip, Point at, Point velocity) {
  const Index cell = strip.index(at);
  // A drift of 0 would mean that it is not in flight.
  if (velocity.x == 0) velocity.x = (strip.dice.roll(Purpose::kFlight, cell, 1) & 1) != 0 ? 1 : -1;
  strip.grid.plane<Drift>(Plane::kDrift)[cell] =
      static_cast<Drift>(std::clamp(velocity.x, -kFastest, kFastest));
  strip.speeds[cell] =
      static_cast<Speed>(kLevelFlight + std::clamp(velocity.y, -kFastest, kFastest));
  strip.mark_changed(strip.segment_at(at), bit(Strip::cell_of(at)));
}

std::vector<Point> fly(Strip& strip) {
  std::vector<Point> streaming;
  std::vector<Point> in_sheets;
  const auto* const drifts = strip.grid.plane<std::uint8_t>(Plane::kDrift);
  strip.for_each_row([&](int y) {
    strip.for_each_segment(y, [&](const Segment& here) {
      strip.for_each_unmoved(here, strip.kernels.at_least(drifts + here.at, 1), [&](Point at) {
        if (in_stream(strip, at)) return streaming.push_back(at);
        if ((strip.materials.traits(strip.element(at)) & (kRolls | kFlows)) == 0)
          return fly_one(strip, at);
        in_sheets.push_back(at);
      });
    });
  });
  put_leaders_first(strip, in_sheets);
  for (const Point at : in_sheets) fly_one(strip, at);
  return streaming;
}

}  // namespace scree::detail
