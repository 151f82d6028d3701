// A piece as the solver sees it, for one step.
#pragma once

#include <array>

#include "rules/solids/pieces.h"

namespace scree::detail::rigid {

/// In cells a step: of a piece's centre, and of any point on it.
inline constexpr double kTopSpeed = kMaxFlightSpeed;
inline constexpr double kTopRimSpeed = 8;

/// A velocity with its spin, or a force with its moment.
struct Twist {
  Vec linear;
  double angular = 0;

  void add(Vec force, Vec arm) {
    linear += force;
    angular += cross(arm, force);
  }
};

/// What liquid and grains do to a piece.
struct Loads {
  Twist force;  ///< As it would be if the piece were still.
  /// The force that is lost for each unit of velocity to the right, downward and in spin.
  std::array<Twist, 3> drag{};
};

struct Body {
  /// The ground, which nothing moves.
  Body() = default;
  Body(const Piece& piece, const Shape& own);
  /// Writes its pose and its velocity.
  void store(Piece& piece) const;

  Owner id = kBuilt;
  const Shape* shape = nullptr;
  Vec place;  ///< Of its pivot.
  Vec turn{1, 0};
  Vec velocity;
  double spin = 0;
  /// Both are 0 unless it moves in this step.
  double inverse_mass = 0;
  double inverse_inertia = 0;

  bool moves = false;
  Loads loads;
  double driven_spin = 0;  ///< What a motor would have, and its torque.
  double torque = 0;
  bool is_wet = false;
  double ballast = 1;              ///< How many times its own mass it takes to move.
  std::uint8_t pushed_toward = 0;  ///< A bit for each of `kHeadings`.
  bool is_struck = false;          ///< In this substep.
  double noted_energy = 0;
  // As the step began.
  Vec start;
  Twist start_velocity;
  double turned_by = 0;

  [[nodiscard]] Vec to_world(Vec own) const { return place + turned(own - shape->pivot, turn); }
  [[nodiscard]] Vec to_own(Vec at) const { return turned_back(at - place, turn) + shape->pivot; }
  [[nodiscard]] Vec velocity_at(Vec arm) const { return velocity + beside(arm) * spin; }
  [[nodiscard]] double rim_speed() const {
    return shape != nullptr ? std::abs(spin) * shape->radius : 0;
  }
  [[nodiscard]] double energy() const {
    return (shape->mass * dot(velocity, velocity) + shape->inertia * spin * spin) / 2;
  }
  /// Holds every cell of it.
  [[nodiscard]] Rect bounds() const;

  void set_ballast(double times);
  void push(Vec impulse, Vec arm) {
    velocity += impulse * inverse_mass;
    spin += cross(arm, impulse) * inverse_inertia;
  }
  /// The speed that a unit of impulse along `way` gives a point, in that way.
  [[nodiscard]] double yield(Vec arm, Vec way) const {
    return inverse_mass + inverse_inertia * cross(arm, way) * cross(arm, way);
  }
  void keep_to_top_speed();
};

}  // namespace scree::detail::rigid
