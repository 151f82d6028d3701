// What has been thrown follows its arc until it comes down on something.
#include <algorithm>
#include <cstdlib>

#include "rules/chemistry/transmute.h"
#include "rules/motion/flight.h"
#include "rules/rules.h"

namespace scree::detail {
namespace {

constexpr int kFastest = kMaxFlightSpeed * kSpeedUnit;

/// It goes a cell at a time, and never by a corner, so no wall is too thin.
class Arc {
 public:
  Arc(const Strip& strip, Point from) : strip_(strip), at_(from), room_(from) {}

  /// False if something is in the way.
  bool go(Point step) {
    const Point next{at_.x + step.x, at_.y + step.y};
    const CellKey key = strip_.key(next);
    // Moving things pass through each other: some have yet to move, and one would stop them all.
    const bool moving = strip_.speeds[strip_.index(next)] != 0;
    if (!moving && !is_air(key)) return false;
    at_ = next;
    if (key == kEmptyKey || (!moving && !strip_.was_pushed(next))) room_ = next;
    return true;
  }

  /// The last cell that it came to.
  [[nodiscard]] Point reached() const { return at_; }
  /// The last cell on the way that had room for it.
  [[nodiscard]] Point room() const { return room_; }

 private:
  const Strip& strip_;
  Point at_;
  Point room_;
};

void come_down(Strip& strip, Point at, int speed) {
  const ElementId element = strip.element(at);
  const bool keeps = (strip.materials.traits(element) & kHasSpeed) != 0;
  strip.grid.plane<Drift>(Plane::kDrift)[strip.index(at)] = 0;
  strip.speeds[strip.index(at)] =
      static_cast<Speed>(keeps ? std::clamp<int>(speed, 1, strip.materials.top_speed(element)) : 0);
}

/// `step` is the way that the particle at `from` could not go on from `reached`.
void report_hit(const Strip& strip, Point from, Point reached, Point step, int speed) {
  const ElementId element = strip.element(from);
  // One that keeps its speed downward lands in the next step, as if it had fallen.
  const bool lands_later = step.y > 0 && (strip.materials.traits(element) & kHasSpeed) != 0 &&
                           strip.materials.top_speed(element) >= kImpactFall;
  if (speed < kImpactSpeed || lands_later) return;
  strip.report({EventKind::kImpact, reached, element, strip.element(reached + step), speed});
}

void fly_one(Strip& strip, const Segment& here, Point from) {
  const Index cell = strip.index(from);
  const int gravity = 1 + static_cast<int>(strip.dice.roll(Purpose::kFlight, cell) & 1);
  Point velocity{strip.grid.plane<Drift>(Plane::kDrift)[cell],
                 std::min(strip.speeds[cell] - kLevelFlight + gravity, kFastest)};
  // Fractions of a cell are rounded by chance, alike for all so that a jet stays together.
  const int rounding = below(strip.dice.roll(Purpose::kFlight, -1), kSpeedUnit);
  const int across = (std::abs(velocity.x) + rounding) / kSpeedUnit;
  const int down = (std::abs(velocity.y) + rounding) / kSpeedUnit;

  Arc arc(strip, from);
  const auto go = [&](Point step, int speed) {
    if (arc.go(step)) return true;
    if (strip.reports_events()) report_hit(strip, from, arc.reached(), step, std::abs(speed));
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
  if (stopped) {
    come_down(strip, from, velocity.y);
  } else {
    launch(strip, from, velocity);
  }
  if (arc.room() == from) return strip.mark_moved(here, bit(Strip::cell_of(from)));
  strip.move(from, arc.room());
  const auto& trail = strip.materials.element(strip.element(arc.room())).leaves;
  if (trail && strip.key(from) == kEmptyKey) transmute(strip, from, *trail);
}

}  // namespace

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

void fly(Strip& strip) {
  const auto* const drifts = strip.grid.plane<std::uint8_t>(Plane::kDrift);
  strip.for_each_row([&](int y) {
    strip.for_each_segment(y, [&](const Segment& here) {
      strip.for_each_unmoved(here, strip.kernels.at_least(drifts + here.at, 1),
                             [&](Point at) { fly_one(strip, here, at); });
    });
  });
}

}  // namespace scree::detail
