// A face between two cells takes the mean of their velocities. Pressure then makes what enters each
// cell equal what leaves it, and the particles take the change, as in FLIP.
#pragma once

#include "rules/flow/projection.h"

namespace scree::detail {

/// From a velocity to the offset that it makes in a step.
inline constexpr float kToOffset = static_cast<float>(kOffsetUnit) / kVelocityUnit;
/// The most that half of a `Packed` can hold.
inline constexpr float kWidest = INT16_MAX;

/// Until the solve, its arrays hold these.
struct Faces {
  explicit Faces(const Poisson& poisson)
      : mobilities(poisson.heading()),
        east(poisson.finest().east),
        south(poisson.finest().south),
        rightward(poisson.finest().correction),
        downward(poisson.finest().smoothed) {}

  float* mobilities;
  float* east;
  float* south;
  /// The velocity through each, gravity included.
  float* rightward;
  float* downward;
};

/// What pressure adds to the velocity through the face from one cell to the next.
[[gnu::always_inline]] inline float push(const float* faces, const Head* heads, Index from,
                                         Index to) {
  return faces[from] * static_cast<float>(heads[from] - heads[to]);
}

void gather_faces(const Fluid& fluid, const Poisson& poisson);
/// Sets up the solve from the last step's pressure, and gives each particle all of its new velocity
/// and offset but for the pressure's share.
void pose_problem(const Fluid& fluid, const Bulk& bulk, const Poisson& poisson);
void apply_pressure(const Fluid& fluid, const Bulk& bulk, const Poisson& poisson);

}  // namespace scree::detail
