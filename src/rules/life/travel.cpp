// A traveller keeps a heading, and goes its own way through the elements that it can enter. With a
// trail, a limited distance and a chance to branch, it is the growing tip of a plant or a bolt.
#include <cstdlib>
#include <optional>

#include "rules/chemistry/transmute.h"
#include "rules/machines/acts.h"

namespace scree::detail {
namespace {

constexpr int kTurns = kHeadings.size();

constexpr int turned(int heading, int turns) { return (heading + turns + kTurns) % kTurns; }
/// From -4 to 3.
constexpr int turns_between(int from, int to) { return turned(to - from, kTurns / 2) - kTurns / 2; }

class Traveller {
 public:
  Traveller(Strip& strip, Point at)
      : strip_(strip),
        id_(strip.element(at)),
        element_(strip.materials.element(id_)),
        travel_(*element_.travels),
        at_(at),
        state_(travel_state_of(strip.planes.cells[strip.index(at)])),
        facing_(strip.grid.facing(at)) {
    if (travel_.toward) toward_ = faced_heading(*travel_.toward, facing_);
  }

  [[nodiscard]] bool has_anything_to_do() const {
    return state_.distance > 0 || find_way(state_.heading, 1);
  }

  /// Returns whether it can go on.
  bool advance() {
    const int side = (roll(1) & 1) != 0 ? 1 : -1;
    int wanted = state_.heading;
    if (roll(2) % kCertain < travel_.wander) {
      wanted = toward_ && wanted != *toward_ ? *toward_ : turned(wanted, side);
    }
    const std::optional<int> heading = find_way(wanted, side);
    if (!heading || state_.distance == 1) {
      if (state_.distance > 0) transmute(strip_, at_, travel_.ends_as);
      return false;
    }
    const Point from = at_;
    state_ = {*heading, std::max(state_.distance - 1, 0)};
    if (roll(3) % kCertain < travel_.branching) branch(-side);
    at_ = from + kHeadings[state_.heading];
    const Traits own = strip_.materials.traits(id_);
    const Traits passed = strip_.grid.traits(at_);
    if (((own | passed) & kInsulates) != 0) ++strip_.grid.insulation_changes;
    strip_.move(from, at_);
    strip_.grid.rebond(at_, passed, kGrown);
    strip_.grid.rebond(from, own, kGrown);
    set_state(at_, state_);
    if (element_.leaves) transmute(strip_, from, *element_.leaves);
    return true;
  }

 private:
  [[nodiscard]] std::uint64_t roll(unsigned question) const {
    return strip_.dice.roll(Purpose::kTravel, strip_.index(at_), question);
  }

  [[nodiscard]] bool can_enter(Point to) const {
    return strip_.grid.bounds().contains(to) && travel_.through[strip_.element(to)];
  }

  [[nodiscard]] bool is_open(int heading) const {
    const Point to = at_ + kHeadings[heading];
    const auto bars = [&](Point p) { return strip_.key(p) == kFixedKey && !can_enter(p); };
    return can_enter(to) && (heading % 2 == 0 || !bars({to.x, at_.y}) || !bars({at_.x, to.y}));
  }

  /// The nearest open heading. One with a goal strays from it by an eighth of a turn, or by a
  /// quarter to get round something.
  [[nodiscard]] std::optional<int> find_way(int wanted, int side) const {
    if (toward_) {
      wanted = turned(*toward_, std::clamp(turns_between(*toward_, wanted), -1, 1));
    }
    for (int tries = 1; tries <= kTurns; ++tries) {
      const int heading = turned(wanted, (tries % 2 == 0 ? side : -side) * (tries / 2));
      const bool allowed = !toward_ || std::abs(turns_between(*toward_, heading)) <= 2;
      if (allowed && is_open(heading)) return heading;
    }
    return std::nullopt;
  }

  void branch(int side) {
    const int heading = turned(state_.heading, side * (state_.heading % 2 == 0 ? 1 : 2));
    if (!is_open(heading)) return;
    const int distance = state_.distance;
    transmute(strip_, at_ + kHeadings[heading], id_);
    strip_.grid.set_facing(at_ + kHeadings[heading], facing_);
    set_state(at_ + kHeadings[heading], {heading, distance - below(roll(4), distance) * 2 / 3});
  }

  void set_state(Point at, TravelState travel) {
    Cell& cell = strip_.planes.cells[strip_.index(at)];
    cell = with_state(cell, travel.state());
  }

  Strip& strip_;
  ElementId id_;
  const Element& element_;
  const Travel& travel_;
  Point at_;
  TravelState state_;
  Facing facing_;
  std::optional<int> toward_;
};

}  // namespace

void travel(Strip& strip, const Segment& here, Group group) {
  const Travel& travel = *strip.materials.element(group.element).travels;
  if (travel.chance == 0) return;
  strip.for_each_unmoved(here, group.cells, [&](Point at) {
    // Another may have gone through it and left an empty cell, which bears no mark.
    if (strip.element(at) != group.element) return;
    Traveller traveller(strip, at);
    if (!traveller.has_anything_to_do()) return;
    strip.stay_awake(here);
    if (!strip.dice.happens(travel.chance, Purpose::kTravel, strip.index(at))) return;
    for (int pace = 0; pace < travel.pace && traveller.advance();) ++pace;
  });
}

}  // namespace scree::detail
