// Gravity and pressure change the velocity of the pressed cells, and so what each is owed.
#pragma once

#include <vector>

#include "rules/flow/bulk.h"

namespace scree::detail {

/// A cell's mobility is the speed that a unit of `Head` across it gives. A wall's is 0.
inline constexpr float kAirMobility = 1e6F;

constexpr bool is_pressed(float mobility) { return (mobility > 0) & (mobility < kAirMobility); }

/// The mobility of the face between two cells.
constexpr float face_mobility(float a, float b) {
  const float harmonic = 2 * a * b / (a + b + 1e-20F);
  return least(a, b) < kAirMobility ? harmonic : 0;
}

/// How far a particle may lag behind its place, in `kOffsetUnit`s. More than that is forgotten.
inline constexpr int kMostOwed = kOffsetUnit;
inline constexpr int kFurthestOffset = kMostOwed + kMaxVelocity * kOffsetUnit / kVelocityUnit;

class Projection {
 public:
  [[nodiscard]] bool reserve(const Grid& grid) { return poisson_.reserve(grid); }
  [[nodiscard]] std::size_t memory() const { return poisson_.memory(); }

  // The stages of a step, in order.
  void apply_forces(const Fluid& fluid);
  void pose(const Fluid& fluid, const Bulk& bulk);
  /// Returns whether another must follow.
  bool solve_a_round(const Fluid& fluid);
  /// The offset of each of the bulk's calm cells then gives the height of its column, exactly.
  void accelerate(const Fluid& fluid, const Bulk& bulk);

 private:
  /// A cell with air above it.
  struct Top {
    Index cell;
    bool calm;
    int offset;  ///< Downward, before this step.
    int foreseen;
    float rise = 0;  ///< What enters the air above it, but for the pressure's share.
  };

  /// A cell on a heavier one.
  struct Interface {
    Index cell;
    Head load;  ///< The weight that it would add by standing where it is owed.
  };

  void find_interfaces(const Fluid& fluid, const CellSet& mixed);
  void weigh_interfaces(const Fluid& fluid) const;
  void find_tops(const Fluid& fluid, const CellSet& calm);
  void weigh_tops(const Fluid& fluid);
  void raise_tops(const Fluid& fluid) const;

  Poisson poisson_;
  int rounds_left_ = 0;
  std::vector<Top> tops_;
  std::vector<Interface> interfaces_;
};

// These find the mobilities in the solver's `heading`, and borrow its other arrays.

/// Makes warm liquid more mobile.
void apply_expansion(const Fluid& fluid, const Poisson& poisson);
/// Slows thick liquids by the friction within them.
void apply_viscosity(const Fluid& fluid, const Poisson& poisson);

}  // namespace scree::detail
