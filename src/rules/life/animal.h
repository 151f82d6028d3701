// One creature, for the length of its turn. It is a single cell, whose state is all that it
// remembers. live.cpp has its needs, senses.cpp what it notices, and gaits.cpp and tunnel.cpp its
// moves.
#pragma once

#include <optional>

#include "grid/state.h"
#include "rules/strip.h"

namespace scree::detail {

class Animal {
 public:
  /// `steps` is the time as it goes by for this creature.
  Animal(Strip& strip, Point at, std::uint64_t steps);

  void take_turn();

 private:
  /// From this much hunger it looks for food, and below it it is full.
  static constexpr int kPeckish = 4;

  [[nodiscard]] std::uint64_t roll(unsigned question) const {
    return strip_.dice.roll(Purpose::kWhim, start_, question);
  }
  [[nodiscard]] bool one_in(int count, unsigned question) const {
    return below(roll(question), count) == 0;
  }
  /// True once in so many steps, and never for 0. Creatures of different shades are out of step.
  [[nodiscard]] bool every(int steps) const { return steps > 0 && time_ % steps == 0; }

  /// Beyond the world, all is fixed.
  [[nodiscard]] CellKey key(Point at) const {
    return bounds_.contains(at) ? strip_.key(at) : kFixedKey;
  }
  [[nodiscard]] bool is(const Selection& kinds, Point at) const {
    return bounds_.contains(at) && is_selected(kinds, strip_.element(at));
  }
  [[nodiscard]] bool is_creature(Point at) const {
    return bounds_.contains(at) && (strip_.grid.traits(at) & kCreature) != 0;
  }
  /// Creatures get past each other.
  [[nodiscard]] bool is_open(Point at) const { return yields(key(at)) || is_creature(at); }
  [[nodiscard]] bool is_hungry() const { return vitals_.hunger >= kPeckish; }
  /// -1, 1, or 0 while it stands still.
  [[nodiscard]] int side() const { return kHeadings[vitals_.heading].x; }
  void face(int side) { vitals_.heading = side > 0 ? 2 : side < 0 ? 6 : 0; }

  // live.cpp
  [[nodiscard]] bool has_breath() const;
  /// False if it dies.
  bool grow_older();
  void eat();
  /// Makes a cell beside it, if there is room.
  std::optional<Point> put_down(ElementId element, bool in_own_medium);
  void provide();

  // senses.cpp
  /// The way to the nearest that is in sight.
  [[nodiscard]] std::optional<Point> nearest(const Selection& kinds) const;
  [[nodiscard]] int kin_in_sight() const;
  [[nodiscard]] bool has_roof(Point at) const;
  [[nodiscard]] bool sees_downpour() const;
  bool seek_shelter();
  void head_along(Point way);
  void look_around();

  // gaits.cpp
  void move(bool is_due);
  void hold_on();
  void step_to(Point to);
  [[nodiscard]] bool has_room(Point at) const;
  [[nodiscard]] bool is_pitfall(Point at) const;
  [[nodiscard]] std::optional<int> ledge_ahead() const;
  [[nodiscard]] Point past_foliage(Point way) const;
  void walk(bool is_due);
  void stride();
  bool leap();
  void obey();
  [[nodiscard]] bool can_glide_into(Point at) const;
  [[nodiscard]] Point veered(Point way, int turn) const;
  [[nodiscard]] Point with_elbow_room(Point way, int turn) const;
  void glide(bool is_due);

  // tunnel.cpp
  [[nodiscard]] int ground_around(Point at) const;
  [[nodiscard]] bool is_lining(Point at) const;
  [[nodiscard]] bool is_clog(Point at) const;
  [[nodiscard]] bool is_underground() const;
  [[nodiscard]] bool is_near_nest(int reach) const;
  bool dig(Point way);
  bool dig_on(bool is_dead_end);
  void unload();
  void crawl(bool is_due);

  Strip& strip_;
  Rect bounds_;
  Point at_;
  Index start_;
  ElementId id_;
  const Creature& own_;
  Vitals vitals_;
  std::uint64_t time_;
};

}  // namespace scree::detail
