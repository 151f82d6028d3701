#include "rules/motion/roll.h"

#include <algorithm>
#include <cstdlib>
#include <tuple>

#include "base/sort.h"
#include "rules/motion/flight.h"
#include "rules/motion/nozzle.h"
#include "rules/motion/slope.h"

namespace scree::detail {
namespace {

/// A step is taken in parts, none of which is longer than a cell.
constexpr int kParts = kMaxFlightSpeed + 1;
constexpr int kCell = kParts * kSpeedUnit;
/// In degrees above the angle of repose. Loose grains give way, and so brake what runs over them.
constexpr int kHeapBraking = 15;
/// A slower landing is left to topple.
constexpr Speed kSlowestGlance = kSpeedUnit / 2;
/// In cells. Grains that inch toward the neck of a funnel have no such run ahead of them.
constexpr int kRunUp = 4;
/// In 16ths of a cell a step. From rest, a slide would be slower than toppling for a long while.
constexpr int kFirstSpeed = 12;
/// In cells, from one column to the next. Any more is a wall.
constexpr int kSteepestRise = 4;
constexpr int kDeepestLayer = 64;
constexpr int kHighestClimb = 4;
constexpr int kHighHeap = 6;

constexpr int sign(int value) { return value < 0 ? -1 : 1; }

std::optional<Point> deflect(const Strip& strip, const Slope& slope, Point grain, Point velocity,
                             bool heaped) {
  const Element& element = strip.materials.element(strip.element(grain));
  const int friction =
      heaped ? std::min(element.repose + kHeapBraking, 80) : *element.wall_friction;
  return slope.deflect(velocity, friction, element.max_speed * kSpeedUnit,
                       strip.dice.roll(Purpose::kRoll, strip.index(grain)));
}

/// The grain from `from` could not take `step` from `at`. False if it stops.
bool hit(const Strip& strip, Point from, Point at, Point step, Point& velocity) {
  const CellKey obstacle = strip.key(at + step);
  if (is_liquid(obstacle)) {
    const int speed = std::abs(step.x * velocity.x + step.y * velocity.y);
    report_hit(strip, from, at, at + step, speed, step.y > 0);
    return false;
  }
  const Slope slope(strip, at, step, Slope::Ground::kFixedOrHeaped);
  const auto turned = deflect(strip, slope, from, velocity, obstacle != kFixedKey);
  report_hit(strip, from, at, at + step, slope.closing_speed(velocity), !turned && step.y > 0);
  velocity = turned.value_or(velocity);
  return turned.has_value();
}

/// Grains that want one cell share their momentum.
void collide(Strip& strip, Point other, Point& velocity) {
  if (!in_flight(strip, other) || !rolls(strip, other)) return;
  const Point sum = velocity + flight_velocity(strip, other);
  velocity = {sum.x / 2, sum.y / 2};
  launch(strip, other, {sum.x - velocity.x, sum.y - velocity.y});
}

/// Like `Arc::go`, but a grain in the way that lies on nothing is knocked along.
bool push_on(Strip& strip, Arc& arc, Point step, Point& velocity) {
  if (arc.go(step)) return true;
  const Point other = arc.reached() + step;
  if (!rolls(strip, other) || is_supported(strip, other)) return false;
  launch(strip, other, {});
  strip.mark_moved(strip.segment_at(other), bit(Strip::cell_of(other)));
  collide(strip, other, velocity);
  return arc.go(step);
}

/// After it has met a floor or a roof: whether it is rising, or has a way on to the side.
bool goes_on(Strip& strip, Arc ahead, Point& velocity) {
  return velocity.y < 0 || push_on(strip, ahead, {sign(velocity.x), 0}, velocity);
}

/// A grain that is held up by others in flight is turned by the ground under them all.
void ride(const Strip& strip, Point from, Point at, Point& velocity) {
  for (int depth = 0; depth < kDeepestLayer && in_flight(strip, at + kDown); ++depth) ++at.y;
  if (strip.key(at + kDown) != kFixedKey) return;
  const Slope slope(strip, at, kDown, Slope::Ground::kFixed);
  velocity = deflect(strip, slope, from, velocity, false).value_or(Point{});
}

/// It goes on top of those that have its place, or a crowded layer would lag behind its speed.
void climb(Arc& arc) {
  if (arc.reached().x == arc.room().x) return;
  Arc over = arc;
  for (int rows = 0; rows < kHighestClimb && !over.ends_in_room() && over.go({0, -1});) ++rows;
  if (over.ends_in_room()) arc = over;
}

/// It topples too, or a heap would go down a slope as a tower. High on one it gains speed by that,
/// which draws the heap out into a sheet.
void slump(const Strip& strip, Arc& arc, Point from, Point& velocity) {
  int side = (strip.dice.roll(Purpose::kRoll, strip.index(from), 1) & 1) != 0 ? 1 : -1;
  for (int tries = 0; tries < 2; ++tries, side = -side) {
    Arc aside(strip, arc.room());
    if (!aside.go({side, 0}) || !aside.go(kDown) || !aside.ends_in_room()) continue;
    arc = aside;
    const Point beneath{from.x, from.y + kHighHeap};
    if (strip.grid.bounds().contains(beneath) && in_flight(strip, beneath)) {
      velocity.x += side * (side == sign(velocity.x) ? 3 : 2);
    }
    return;
  }
}

/// The cells of a segment that are in flight, or whose neighbour so far to the right is.
Mask flying(const Strip& strip, const Segment& s, int aside = 0) {
  const auto* const drifts = strip.grid.plane<std::uint8_t>(Plane::kDrift);
  return drifts != nullptr ? strip.kernels.at_least(drifts + s.at + aside, 1) : 0;
}

int downhill(const Strip& strip, const Slope& slope, Point grain) {
  return slope.downhill(*strip.materials.element(strip.element(grain)).wall_friction);
}

/// What is still falling is not in the way.
bool has_run_up(const Strip& strip, Point at, int side) {
  for (int cells = 0; cells < kRunUp; ++cells) {
    at.x += side;
    if (!is_air(strip.key(at)) && !in_flight(strip, at) && is_supported(strip, at)) return false;
  }
  return true;
}

/// For a still grain on fixed ground. Absent unless that is too steep for it, and the way is clear.
std::optional<Runner> slipping(const Strip& strip, Point at) {
  const Slope slope(strip, at, kDown, Slope::Ground::kFixed);
  const int side = downhill(strip, slope, at);
  if (side == 0 || !has_run_up(strip, at, side)) return std::nullopt;
  return Runner{at, slope.along(side, kFirstSpeed), at};
}

/// Launches the grains from `at` up, but for those that are falling: they will land by themselves.
void launch_column(Strip& world, Point at, Point velocity) {
  for (; rolls(world, at) && world.speeds[world.index(at)] < kSlowestGlance; --at.y) {
    launch(world, at, velocity);
  }
}

}  // namespace

std::optional<Point> running_velocity(const Strip& strip, Point at) {
  if (!in_flight(strip, at) || !rolls(strip, at)) return std::nullopt;
  const Point velocity = flight_velocity(strip, at);
  if (velocity.y <= 0 || std::abs(velocity.x) < kSlowestRoll) return std::nullopt;
  return velocity;
}

void put_leaders_first(const Strip& strip, std::vector<Point>& grains) {
  // Worked out once for each, and not for each comparison.
  std::vector<std::pair<std::int64_t, Point>> ranked;
  ranked.reserve(grains.size());
  for (const Point at : grains) {
    const Point velocity = flight_velocity(strip, at);
    const int side = sign(velocity.x);
    std::int64_t rank = velocity.y >= 0 ? 1 : 0;
    for (const int digit : {-at.y * sign(velocity.y), side * strip.direction(at.y), -at.x * side})
      rank = rank * 4 * kMaxWorldSide + digit;
    ranked.emplace_back(rank, at);
  }
  sort_all(ranked, [](const auto& a, const auto& b) { return a.first < b.first; });
  for (std::size_t i = 0; i < grains.size(); ++i) grains[i] = ranked[i].second;
}

bool roll(Strip& strip, Arc& arc, Point& velocity, int rounding) {
  const Point from = arc.reached();
  Point due{rounding * kParts, rounding * kParts};
  for (int part = 0; part < kParts; ++part) {
    // A move that is blocked stays due, until one the other way has cleared the stair.
    due = {due.x + std::abs(velocity.x), due.y + std::abs(velocity.y)};
    const bool rose = velocity.y < 0;
    bool barred = false;
    if (const Point step{sign(velocity.x), 0}; due.x >= kCell) {
      barred = !push_on(strip, arc, step, velocity);
      if (!barred) due.x -= kCell;
      if (barred && !hit(strip, from, arc.reached(), step, velocity)) return false;
    }
    if (const Point step{0, sign(velocity.y)}; due.y >= kCell || (barred && velocity.y < 0)) {
      if (push_on(strip, arc, step, velocity)) {
        due.y -= kCell;
      } else if (!hit(strip, from, arc.reached(), step, velocity) || (barred && step.y < 0) ||
                 !goes_on(strip, arc, velocity)) {
        return false;
      }
    }
    if (rose != (velocity.y < 0)) due.y = 0;
  }
  if (arc.ends_in_room()) return true;
  collide(strip, arc.reached(), velocity);
  ride(strip, from, arc.reached(), velocity);
  climb(arc);
  slump(strip, arc, from, velocity);
  return true;
}

Mask glance(Strip& strip, const Segment& here, Mask landed, std::vector<Runner>& runners) {
  const Segment below = strip.shifted(here, 1);
  landed &= strip.fixed(below) | flying(strip, below);
  if (landed == 0) return 0;
  Mask glancing = 0;
  for_each_cell(strip.having(here, landed, kRolls), [&](int x) {
    const Point at = here.point(x);
    std::optional<Point> velocity = running_velocity(strip, at + kDown);
    if (strip.key(at + kDown) == kFixedKey) {
      if (strip.speeds[here.at + x] < kSlowestGlance) return;
      const Slope slope(strip, at, kDown, Slope::Ground::kFixed);
      const int side = downhill(strip, slope, at);
      if (side == 0 || !has_run_up(strip, at, side)) return;
      velocity = deflect(strip, slope, at, {0, kSpeedUnit + strip.speeds[here.at + x]}, false);
    }
    if (!velocity) return;
    runners.push_back({at, *velocity, std::nullopt});
    glancing |= bit(x);
  });
  if (glancing != 0) strip.mark_moved(here, glancing);
  return glancing;
}

void slip(const Strip& strip, const Segment& here, Fan toppling, Mask fixed_below,
          std::vector<Runner>& runners) {
  const Mask cells = toppling.all() & (fixed_below | flying(strip, strip.shifted(here, 1)));
  if (cells == 0) return;
  for_each_cell(strip.having(here, cells, kRolls), [&](int x) {
    const Point at = here.point(x);
    const int side = has(toppling.left, x) ? -1 : 1;
    const Point to{at.x + side, at.y + 1};
    if (!is_air(strip.key(to))) return;
    if (has(fixed_below, x)) {
      const Slope slope(strip, at, kDown, Slope::Ground::kFixed);
      if (downhill(strip, slope, at) != side || !has_run_up(strip, to, side)) return;
      runners.push_back({to, slope.along(side, kFirstSpeed), at});
    } else if (const auto velocity = running_velocity(strip, at + kDown);
               velocity && sign(velocity->x) == side) {
      runners.push_back({to, *velocity, std::nullopt});
    }
  });
}

void give_way(const Strip& strip, const Segment& here, Mask still, std::vector<Runner>& runners) {
  if (strip.grid.row(Plane::kDrift, 0) == nullptr) return;
  still &= strip.fixed(strip.shifted(here, 1));
  if (still != 0) still &= flying(strip, here, -1) | flying(strip, here, 1);
  if (still == 0) return;
  for_each_cell(strip.having(here, still, kRolls), [&](int x) {
    if (const auto runner = slipping(strip, here.point(x))) runners.push_back(*runner);
  });
}

void slip_at(Strip& world, Point at) {
  if (!rolls(world, at) || world.key(at + kDown) != kFixedKey) return;
  if (const auto runner = slipping(world, at)) start_running(world, *runner);
}

void start_running(Strip& world, const Runner& runner) {
  if (!world.grid.use(Plane::kDrift)) return;
  launch_column(world, runner.at, runner.velocity);
  if (!runner.toe) return;
  // Nothing holds up the heap behind it now, for as far as the slope is too steep.
  const int side = sign(runner.velocity.x);
  for (Point at = *runner.toe;;) {
    launch_column(world, at, runner.velocity);
    at.x -= side;
    for (int rise = 0; rise < kSteepestRise && world.key(at) == kFixedKey && at.y > 0; ++rise) {
      if (world.key({at.x + side, --at.y}) == kFixedKey) return;
    }
    if (!rolls(world, at) || in_flight(world, at) || world.key(at + kDown) != kFixedKey ||
        downhill(world, Slope(world, at, kDown, Slope::Ground::kFixed), at) != side) {
      return;
    }
  }
}

}  // namespace scree::detail
