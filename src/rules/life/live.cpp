// A creature's needs: breath, warmth and food. With those met it breeds, and in the end it dies.
#include "rules/chemistry/transmute.h"
#include "rules/gas/oxygen.h"
#include "rules/life/animal.h"
#include "rules/machines/acts.h"

namespace scree::detail {
namespace {

constexpr int kStepsBetweenLooks = 16;
/// The hunger that a birth costs, and that the young start with.
constexpr int kCostOfYoung = 5;
/// In a throng, where there is hardly room to move, time goes by so many times more slowly.
constexpr int kThrongSlowness = 8;

/// Three rows of a segment, of which a third or more is creatures.
bool is_throng(const Strip& strip, const Segment& here) {
  for (const int rows : {0, -1, 1}) {
    const Segment row = strip.shifted(here, rows);
    int creatures = 0;
    for (const Group& group : strip.census(row, strip.inside(row) & ~strip.empty(row))) {
      if ((strip.materials.traits(group.element) & kCreature) != 0)
        creatures += std::popcount(group.cells);
    }
    if (creatures < kSegmentWidth / 3) return false;
  }
  return true;
}

}  // namespace

Animal::Animal(Strip& strip, Point at, std::uint64_t steps)
    : strip_(strip),
      bounds_(strip.grid.bounds()),
      at_(at),
      start_(strip.index(at)),
      id_(strip.element(at)),
      own_(*strip.materials.element(id_).creature),
      vitals_(vitals_of(strip.planes.cells[start_])),
      time_(steps + std::uint64_t{7919} * shade_of(strip.planes.cells[start_])) {}

bool Animal::has_breath() const {
  const auto touches = [&](const auto& test) {
    return std::any_of(kSidesOfCell.begin(), kSidesOfCell.end(),
                       [&](Point way) { return test(at_ + way); });
  };
  const auto is_medium = [&](Point at) { return is(own_.through, at); };
  if (own_.gait == Gait::kSwim && touches(is_medium)) return true;
  if (own_.gait == Gait::kSwim && !own_.amphibious) return false;
  if (richness_at(strip_, at_) == 0) return false;
  if (own_.height > 1 && !own_.amphibious && is_liquid(key({at_.x, at_.y - own_.height + 1})))
    return false;
  const bool can_wade = own_.amphibious || own_.height > 1;
  return touches([&](Point at) {
    return (can_wade ? yields(key(at)) : is_air(key(at))) || is_creature(at) || is_medium(at) ||
           is(own_.digs, at);
  });
}

bool Animal::grow_older() {
  const auto lasts = [](int& level, int most) { return ++level <= most; };
  const auto share = [](int steps, int parts) { return (steps + parts - 1) / parts; };
  if (every(share(own_.starves, Vitals::kStarving + 1)) &&
      !lasts(vitals_.hunger, Vitals::kStarving))
    return false;
  if (every(share(own_.lifespan, Vitals::kOldest + 1)) && !lasts(vitals_.age, Vitals::kOldest))
    return false;
  if (!every(share(own_.endures, Vitals::kDying + 1))) return true;
  const Temperature temperature = temperature_at(strip_, at_);
  if (temperature < own_.coldest || temperature > own_.hottest || !has_breath())
    return lasts(vitals_.distress, Vitals::kDying);
  vitals_.distress = 0;
  return true;
}

void Animal::eat() {
  for (int down = -own_.height; down <= 1; ++down) {
    for (const int right : {side(), 0, -side()}) {
      const Point food = at_ + Point{right, down};
      if (food == at_ || !is(own_.eats, food)) continue;
      if (is_creature(food) && (roll(1) >> 32) % kCertain >= own_.catches) return;
      if (roll(1) % kCertain < own_.chews) transmute(strip_, food, kEmpty);
      vitals_.hunger = std::max(vitals_.hunger - (Vitals::kStarving + own_.bites) / own_.bites, 0);
      return;
    }
  }
}

std::optional<Point> Animal::put_down(ElementId element, bool in_own_medium) {
  const bool displaces = in_own_medium && (own_.gait == Gait::kSwim || own_.gait == Gait::kBurrow);
  for (const Point way : {Point{-side(), 0}, Point{side(), 0}, Point{0, -1}, Point{0, 1}}) {
    const Point to = at_ + way;
    if (displaces ? !is(own_.through, to) : key(to) != kEmptyKey) continue;
    transmute(strip_, to, element);
    return to;
  }
  return {};
}

void Animal::provide() {
  constexpr int kLooksBetweenGifts = 24;
  if (vitals_.age == 0) return;
  if (roll(2) % kCertain < own_.breeds && kin_in_sight() < own_.crowd) {
    if (const std::optional<Point> cradle = put_down(id_, true)) {
      Cell& young = strip_.planes.cells[strip_.index(*cradle)];
      young = with_state(
          young, Vitals{.heading = (vitals_.heading + 4) % 8, .hunger = kCostOfYoung}.state());
      vitals_.hunger += kCostOfYoung;
      return;
    }
  }
  if (!own_.gives) return;
  const auto is_home = [&](Point way) { return is(own_.home, at_ + way); };
  const bool gives = own_.home.empty() ? one_in(kLooksBetweenGifts, 3)
                                       : std::any_of(kHeadings.begin(), kHeadings.end(), is_home);
  if (gives && put_down(*own_.gives, false)) vitals_.hunger += kPeckish;
}

void Animal::take_turn() {
  if (!grow_older()) return transmute(strip_, at_, own_.remains);
  if (every(kStepsBetweenLooks)) {
    if (!is_hungry()) provide();
    if (!own_.steered) look_around();
  }
  const std::uint64_t speed = own_.speed << (vitals_.distress > 0 && !own_.steered ? 1 : 0);
  const bool is_due = time_ * speed % kStepsPerSecond < speed;
  if (is_due && is_hungry() && !own_.eats.empty()) eat();
  move(is_due);
  Cell& cell = strip_.planes.cells[strip_.index(at_)];
  if (state_of(cell) != vitals_.state()) strip_.touch(strip_.segment_at(at_));
  cell = with_state(cell, vitals_.state());
}

void live(Strip& strip, const Segment& here, Group group) {
  strip.stay_awake(here);
  std::uint64_t steps = strip.grid.clock.steps;
  if (!strip.materials.element(group.element).creature->steered && is_throng(strip, here)) {
    if ((steps + here.column) % kThrongSlowness != 0) return;
    steps /= kThrongSlowness;
  }
  strip.for_each_unmoved(here, group.cells, [&](Point at) {
    if (strip.element(at) == group.element) Animal(strip, at, steps).take_turn();
  });
}

}  // namespace scree::detail
