// Walking, hopping, flying, swimming and burrowing. A creature that does not hold on in a step is a
// grain like any other in it, and falls or is swept along.
#include "grid/reins.h"
#include "grid/square_root.h"
#include "rules/life/animal.h"
#include "rules/motion/flight.h"

namespace scree::detail {
namespace {

/// In cells.
constexpr int kThickestFoliage = 8;
constexpr int kLongestStride = 2;

}  // namespace

void Animal::hold_on() {
  const Index cell = strip_.index(at_);
  strip_.hold(at_);
  const auto stop = [&](auto* plane) {
    if (plane != nullptr && std::exchange(plane[cell], 0) != 0) strip_.mark_changed(at_);
  };
  stop(strip_.speeds);
  stop(strip_.grid.plane<Drift>(Plane::kDrift));
}

void Animal::step_to(Point to) {
  if (is_creature(to)) {
    // Two that go the same way would otherwise trade places for ever, and get nowhere.
    const Point theirs = kHeadings[vitals_of(strip_.planes.cells[strip_.index(to)]).heading];
    if (theirs.x * (to.x - at_.x) >= 0 && !own_.steered && !one_in(4, 0)) return;
  }
  strip_.move(std::exchange(at_, to), to);
}

bool Animal::has_room(Point at) const {
  for (int up = 1; up < own_.height && up <= at.y; ++up) {
    const Point above{at.x, at.y - up};
    if (!is_open(above) && !is(own_.through, above)) return false;
  }
  return is_open(at);
}

/// Whether a step there would end in too long a drop, or out of its depth.
bool Animal::is_pitfall(Point at) const {
  const auto would_drown = [&](Point floor) {
    return !own_.amphibious && is_liquid(key({floor.x, floor.y - own_.height + 1}));
  };
  if (own_.steered || would_drown(at_)) return false;
  for (int down = 0; down <= std::max(own_.climbs, kLongestStride); ++down, ++at.y) {
    if (would_drown(at) || is(own_.fears, at + Point{0, 1})) return true;
    if (!is_open(at + Point{0, 1}) || (own_.amphibious && is_liquid(key(at)))) return false;
  }
  return vitals_.distress == 0;
}

/// How far up it is.
std::optional<int> Animal::ledge_ahead() const {
  for (int up = 1; up <= own_.climbs && is_open({at_.x, at_.y - up}); ++up) {
    if (has_room({at_.x + side(), at_.y - up})) return up;
  }
  return {};
}

Point Animal::past_foliage(Point way) const {
  Point to = at_ + way;
  for (int left = kThickestFoliage; left > 0 && is(own_.through, to); --left) to = to + way;
  return to;
}

void Animal::stride() {
  Point to = past_foliage({side(), 0});
  // The ground may have risen meanwhile.
  for (int up = 0; up < kLongestStride && to.x != at_.x + side() && !has_room(to); ++up) --to.y;
  if (has_room(to)) {
    if (is_pitfall(to)) return face(-side());
    for (int down = 1; down <= kLongestStride && yields(key({to.x, to.y + down})); ++down) {
      if (is_open({to.x, to.y + down + 1})) continue;
      to.y += down;
      break;
    }
    return step_to(to);
  }
  const std::optional<int> ledge = ledge_ahead();
  if (ledge)
    return step_to(*ledge <= kLongestStride ? at_ + Point{side(), -*ledge} : at_ + Point{0, -1});
  if (!own_.steered) face(-side());
}

/// As high as it climbs.
bool Animal::leap() {
  constexpr int kSpeedAlong = 6;
  constexpr int kLength = 8;
  // Twice gravity, in 16ths of a cell a step.
  const int speed = square_root(std::int64_t{3} * kSpeedUnit * own_.climbs);
  for (int ahead = 0; ahead <= kLength && !own_.steered; ahead += 2) {
    const Point over{at_.x + ahead * side(), at_.y - kLongestStride};
    if (!has_room(over) || is_pitfall(over)) return false;
  }
  launch(strip_, at_, {side() * kSpeedAlong, -speed});
  return true;
}

void Animal::obey() {
  const Point way = steering_of(strip_.grid.clock);
  // It goes on facing the way that it went.
  if (way.x != 0) face(way.x);
  const bool stands = !yields(key(at_ + Point{0, 1}));
  const bool is_due = time_ * own_.speed % kStepsPerSecond < static_cast<unsigned>(own_.speed);
  const bool flies = in_flight(strip_, at_);
  const bool clings = way.x != 0 && !has_room(past_foliage({way.x, 0})) && ledge_ahead() &&
                      (!flies || flight_velocity(strip_, at_).y >= 0);
  if (way.y < 0 && is_liquid(key(at_ + Point{0, -1}))) {
    if (is_due) step_to(at_ + Point{yields(key(at_ + Point{way.x, -1})) ? way.x : 0, -1});
    return hold_on();
  }
  if (way.y < 0 && !flies && (stands || is_liquid(key(at_ + Point{0, 1})))) leap();
  if (in_flight(strip_, at_) && !clings) {
    const int along = own_.speed * kSpeedUnit / kStepsPerSecond + 2;
    const Point now = flight_velocity(strip_, at_);
    return launch(strip_, at_, {way.x != 0 ? way.x * along : now.x > 0 ? -1 : 1, now.y});
  }
  if (way.x != 0 && is_due) stride();
  if (clings || (stands && strip_.speeds[strip_.index(at_)] == 0)) hold_on();
}

void Animal::walk(bool is_due) {
  if (own_.steered) return obey();
  if (in_flight(strip_, at_)) return;
  const Point above = at_ + Point{0, -1};
  const bool stands = !is_open(at_ + Point{0, 1});
  // It takes a landing as any grain does, which may be the end of it.
  if (stands && strip_.speeds[strip_.index(at_)] != 0) return;
  const bool swims = own_.amphibious && is_liquid(key(at_ + Point{0, 1}));
  const bool clings = !stands && side() != 0 && !has_room(at_ + Point{side(), 0}) &&
                      ledge_ahead() && strip_.speeds[strip_.index(at_)] < kImpactFall;
  // It shoulders its way up through a few grains, and gets off another's back.
  const bool is_covered = class_of(key(above)) == kPowderClass && !is_creature(above) &&
                          yields(key({at_.x, at_.y - own_.height - 1}));
  if (is_creature(at_ + Point{0, 1}) && side() == 0) face(one_in(2, 7) ? 1 : -1);
  if (!stands && !swims && !clings && !is_creature(at_ + Point{0, 1})) return;
  if (is_due && (is_covered || (own_.amphibious && is_liquid(key(above))))) {
    step_to(above);
  } else if (is_due && side() != 0) {
    if (own_.gait == Gait::kHop && stands &&
        one_in(is_hungry() && vitals_.distress == 0 ? 12 : 3, 7) && leap())
      return;
    stride();
  }
  hold_on();
}

bool Animal::can_glide_into(Point at) const {
  return own_.gait == Gait::kFly ? is_air(key(at)) : is(own_.through, at) && key(at) != kFixedKey;
}

/// It levels out more often than not, and a flier keeps within sight of the ground.
Point Animal::veered(Point way, int turn) const {
  constexpr int kCruisingHeight = 40;
  int clear = 1;
  while (own_.gait == Gait::kFly && clear < kCruisingHeight && is_air(key({at_.x, at_.y + clear})))
    ++clear;
  return {way.x != 0 ? way.x : turn, clear == kCruisingHeight ? 1 : way.y != 0 ? 0 : turn};
}

/// Its figure is larger than its cell, and would otherwise sink into the bank or another.
Point Animal::with_elbow_room(Point way, int turn) const {
  for (const Point other :
       {way, Point{way.x, turn}, Point{way.x, -turn}, Point{-way.x, way.y}, way * -1}) {
    const auto is_clear = [&](int far) { return can_glide_into(at_ + other * far); };
    if (other != Point{} && is_clear(2) && is_clear(3) && is_clear(4)) return other;
  }
  return way;
}

void Animal::glide(bool is_due) {
  constexpr int kTurns = kHeadings.size();
  const bool flies = own_.gait == Gait::kFly;
  const bool perches = flies && !is_hungry() && vitals_.distress == 0 && own_.home.empty() &&
                       !is_open(at_ + Point{0, 1}) && !one_in(4 * own_.speed, 8);
  if (!is_due || perches) return hold_on();
  const int turn = one_in(2, 9) ? 1 : -1;
  Point way = kHeadings[vitals_.heading];
  if (own_.steered) {
    way = steering_of(strip_.grid.clock);
    if (way == Point{}) return hold_on();
  } else if (one_in(7, 10)) {
    way = veered(way, turn);
  }
  if (own_.gait == Gait::kSwim && !own_.steered && !is_hungry()) way = with_elbow_room(way, turn);
  head_along(way);
  for (int tries = 1; tries <= (own_.steered ? 1 : kTurns); ++tries) {
    const int heading =
        (vitals_.heading + kTurns + (tries % 2 == 0 ? turn : -turn) * (tries / 2)) % kTurns;
    const Point step = kHeadings[heading];
    const Point to = flies ? past_foliage(step) : at_ + step;
    const bool is_chink =
        key({at_.x + step.x, at_.y}) == kFixedKey && key({at_.x, at_.y + step.y}) == kFixedKey;
    if (!can_glide_into(to) || (is_chink && to == at_ + step)) continue;
    vitals_.heading = heading;
    step_to(to);
    break;
  }
  hold_on();
}

void Animal::move(bool is_due) {
  if (own_.gait == Gait::kCrawl && !own_.steered) return crawl(is_due);
  if (own_.gait < Gait::kFly) return walk(is_due);
  const auto is_medium = [&](Point way) { return can_glide_into(at_ + way); };
  if (own_.gait == Gait::kFly ? !is_liquid(key(at_ + Point{0, -1}))
                              : std::any_of(kSidesOfCell.begin(), kSidesOfCell.end(), is_medium))
    return glide(is_due);
  if (own_.gait != Gait::kSwim) {
    if (side() == 0) face(1);
    return walk(is_due);
  }
  // It flounders.
  if (!yields(key(at_ + Point{0, 1})) && strip_.speeds[strip_.index(at_)] == 0 && one_in(40, 11)) {
    face(one_in(2, 9) ? 1 : -1);
    launch(strip_, at_, {3 * side(), -10});
  }
}

}  // namespace scree::detail
