// A grain is either part of the bed, which is a wall to the flow, or is carried as a heavy
// particle.
#pragma once

#include "rules/flow/region.h"

namespace scree::detail {

/// Those of a segment's `grains` that leave the bed, or the air, for the flow.
Mask joining_grains(Strip& strip, const Segment& here, Mask grains);
/// A fast current lifts those of the `bed` that lie under it.
void erode(const Fluid& fluid, const Segment& here, Mask bed);
/// Returns to the bed those of a segment's carried `grains` that have come to lie on it.
void deposit(const Fluid& fluid, const Segment& here, Mask grains);

/// The speed of a current that lifts a grain, in `kVelocityUnit`s.
int lifting_speed(const Element& grain, const Element& liquid);

}  // namespace scree::detail
