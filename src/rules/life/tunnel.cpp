// A crawler follows any surface. One that digs never does so upward, so from anywhere in its nest
// the way out is up, and it need not remember one.
#include "rules/chemistry/transmute.h"
#include "rules/life/animal.h"

namespace scree::detail {
namespace {

/// Of the eight cells around, in a tunnel.
constexpr int kEnclosed = 5;

}  // namespace

int Animal::ground_around(Point at) const {
  return static_cast<int>(std::count_if(kHeadings.begin(), kHeadings.end(), [&](Point way) {
    // The sides and the top of the world give no grip, and a digger keeps to the ground.
    const Point next = at + way;
    const bool is_sheer =
        key(next) == kFixedKey && (!bounds_.contains(next) || (own_.lining && !is_lining(next)));
    return !is_open(next) && (!is_sheer || (way.y > 0 && (way.x == 0 || is_open({next.x, at.y}))));
  }));
}

bool Animal::is_lining(Point at) const {
  return bounds_.contains(at) && strip_.element(at) == own_.lining;
}

/// A grain that has rolled into a tunnel.
bool Animal::is_clog(Point at) const {
  return is(own_.digs, at) && key(at) != kFixedKey &&
         (is_lining({at.x, at.y - 1}) ||
          (is_lining({at.x - 1, at.y}) && is_lining({at.x + 1, at.y})));
}

bool Animal::is_underground() const {
  const auto is_lined = [&](Point way) { return is_lining(at_ + way); };
  return ground_around(at_) >= kEnclosed &&
         (!own_.lining || std::count_if(kHeadings.begin(), kHeadings.end(), is_lined) >= 2);
}

bool Animal::is_near_nest(int reach) const {
  for (int i = 0; i < (2 * reach + 1) * 3; ++i) {
    if (is_lining(at_ + Point{i / 3 - reach, i % 3})) return true;
  }
  return false;
}

bool Animal::dig(Point way) {
  const Point to = at_ + way;
  if (!is(own_.digs, to)) return false;
  // A tunnel keeps clear of the others.
  const auto is_hollow = [&](Point step) { return is_open(to + step); };
  const auto hollows = std::count_if(kHeadings.begin(), kHeadings.end(), is_hollow);
  if (!is_clog(to) && (hollows > 3 || is_hollow(way) || is_hollow(way * 2) ||
                       (way.y == 0 && (is_hollow({0, -2}) || is_hollow({0, -3})))))
    return false;

  // Lining crumbles to the grains that lie behind it.
  ElementId grain = strip_.materials.element(strip_.element(to)).decays_into;
  for (const Point near : {to + Point{0, 2}, to + way, to}) {
    if (is(own_.digs, near) && key(near) != kFixedKey) grain = strip_.element(near);
  }
  int load = 1;
  for (ElementId id = 1; id < grain; ++id)
    load += own_.digs[id] && class_of(strip_.materials.key(id)) == kPowderClass ? 1 : 0;
  vitals_.load = std::min(load, Vitals::kKindsOfLoad);
  transmute(strip_, to, kEmpty);
  for (const Point step : kHeadings) {
    if (own_.lining && is(own_.digs, to + step) && key(to + step) != kFixedKey && step.y <= 0)
      reshape(strip_, to + step, *own_.lining);
  }
  step_to(to);
  vitals_.heading = way.y > 0 ? 0 : way.x > 0 ? 6 : 2;
  return true;
}

bool Animal::dig_on(bool is_dead_end) {
  constexpr int kMovesBetweenBranches = 60;
  constexpr int kMovesBetweenShafts = 100;
  constexpr int kNestSpacing = 24;
  const Point ahead = kHeadings[vitals_.heading];
  for (const Point way : {Point{0, 1}, ahead}) {
    if (is_clog(at_ + way) && (way.y >= 0 || is_dead_end)) return dig(way);
  }
  if (!is_underground())
    return one_in(kMovesBetweenShafts, 12) && !is_near_nest(kNestSpacing) && dig({0, 1});
  if (!is_dead_end && !one_in(kMovesBetweenBranches, 12)) return false;
  // Each part of the ground has a slant of its own, so that tunnels wind.
  const std::uint64_t lie =
      Dice(strip_.grid.clock.seed, 0).roll(Purpose::kWhim, strip_.index({at_.x / 12, at_.y / 7}));
  const int slant = is_dead_end     ? ahead.x != 0   ? ahead.x
                                      : lie % 2 == 0 ? 1
                                                     : -1
                    : one_in(2, 13) ? 1
                                    : -1;
  const bool goes_down = is_dead_end && one_in(lie / 2 % 2 == 0 ? 2 : 5, 14);
  return (goes_down && dig({0, 1})) || dig({slant, 0}) || dig({0, 1});
}

void Animal::unload() {
  constexpr int kClearance = 3;
  if (is_underground() || !one_in(is_near_nest(kClearance) ? 60 : 6, 15)) return;
  const ElementId load = strip_.materials.load_of(with_state(id_, vitals_.state()));
  if (load == kEmpty || put_down(load, false)) vitals_.load = 0;
}

void Animal::crawl(bool is_due) {
  if (ground_around(at_) == 0 || is_liquid(key(at_ + Point{0, -1}))) return;
  if (!is_due) return hold_on();
  if (vitals_.load != 0) unload();
  const bool digs = !own_.digs.empty();
  // It goes down to work, and up with a load or to eat.
  const int descent = !digs ? 0 : vitals_.load != 0 || vitals_.hunger >= 2 * kPeckish ? -5 : 4;
  int best = -1;
  int best_score = INT_MIN;
  bool is_dead_end = true;
  for (int heading = 0; heading < static_cast<int>(kHeadings.size()); heading += 2) {
    const Point way = kHeadings[heading];
    const Point to = way.y == 0 ? past_foliage(way) : at_ + way;
    const bool pushes_past = descent < 0 && way.y <= 0 && is_clog(to);
    if (!pushes_past && !((is_air(key(to)) || is_creature(to)) && ground_around(to) > 0)) continue;
    const Point last = kHeadings[vitals_.heading];
    const int onward = way.x * last.x + way.y * last.y;
    is_dead_end = is_dead_end && onward < 0;
    const int score =
        (onward < 0 ? -12 : 2 * onward) + descent * way.y + below(roll(16 + heading), 5);
    if (score <= best_score) continue;
    best = heading;
    best_score = score;
  }
  if (descent > 0 && dig_on(is_dead_end)) return hold_on();
  if (best >= 0) {
    vitals_.heading = best;
    step_to(kHeadings[best].y == 0 ? past_foliage(kHeadings[best]) : at_ + kHeadings[best]);
  } else if (digs && is(own_.digs, at_ + Point{0, -1}) && key(at_ + Point{0, -1}) != kFixedKey) {
    // It has been buried.
    step_to(at_ + Point{0, -1});
  }
  hold_on();
}

}  // namespace scree::detail
