// Liquid that left a nozzle under pressure flies on an arc until it meets something.
#include <algorithm>
#include <cstdlib>

#include "rules/rules.h"

namespace scree::detail {
namespace {

class Flight {
 public:
  Flight(const Strip& strip, Point from) : strip_(strip), from_(from), at_(from), room_(from) {}

  /// Goes on in a straight line. False if it meets anything.
  bool go(Point step, int cells) {
    for (; cells > 0; --cells) {
      const Point next{at_.x + step.x, at_.y + step.y};
      // Drops pass through each other: some have yet to move, and one stray would stop them all.
      const bool in_jet = is_liquid(strip_.key(next)) && strip_.speeds[strip_.index(next)] != 0;
      if (!in_jet && !(is_air(strip_.key(next)) && strip_.can_enter(from_, next))) return false;
      at_ = next;
      if (!in_jet) room_ = next;
    }
    return true;
  }

  /// The last cell on the way that had room for it.
  [[nodiscard]] Point room() const { return room_; }

 private:
  const Strip& strip_;
  Point from_;
  Point at_;
  Point room_;
};

void fly(Strip& strip, const Segment& here, Drift* drifts, Point from) {
  const Index cell = strip.index(from);
  const std::uint64_t roll = strip.dice.roll(Purpose::kJet, cell);
  const int speed = std::min<int>(strip.speeds[cell] + 1 + static_cast<int>(roll & 1),
                                  strip.materials.top_speed(strip.element(from)) + kSpeedUnit - 1);
  // Fractions of a cell are rounded by chance, alike for the whole jet so that it stays together.
  const int rounding = below(strip.dice.roll(Purpose::kJet, -1), kSpeedUnit);
  Flight flight(strip, from);
  const bool clear =
      flight.go({drifts[cell] > 0 ? 1 : -1, 0}, (std::abs(drifts[cell]) + rounding) / kSpeedUnit);
  if (!flight.go({0, 1}, (speed + rounding) / kSpeedUnit) || !clear) drifts[cell] = 0;
  strip.speeds[cell] =
      static_cast<Speed>(std::min<int>(speed, strip.materials.top_speed(strip.element(from))));

  if (flight.room() == from) {
    strip.mark_moved(here, bit(Strip::cell_of(from)));
  } else {
    strip.move(from, flight.room());
  }
}

}  // namespace

void jet(Strip& strip) {
  auto* const drifts = strip.grid.plane<Drift>(Plane::kDrift);
  const auto* const bytes = strip.grid.plane<std::uint8_t>(Plane::kDrift);
  strip.for_each_row([&](int y) {
    strip.for_each_segment(y, [&](const Segment& here) {
      strip.for_each_unmoved(here, strip.kernels.at_least(bytes + here.at, 1),
                             [&](Point at) { fly(strip, here, drifts, at); });
    });
  });
}

}  // namespace scree::detail
