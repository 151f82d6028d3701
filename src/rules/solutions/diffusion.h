// Solutes pass from cell to cell, from the stronger to the weaker.
#pragma once

#include "rules/strip.h"

namespace scree::detail {

/// Solutes move so slowly that they take only one turn in so many steps, and go as much further.
inline constexpr int kStepsToMix = 4;

/// Follows a change to the planes of some cells of a solvent, as `hold` would have.
void settle_solutes(Strip& strip, const Segment& s, Mask cells);

/// Any two cells of one solvent.
void diffuse_between(Strip& strip, Point at, Point other);

/// Many at once: each of `cells`, and its neighbour of the same element to the right or above, in
/// the same column of segments. Returns those that changed.
Mask diffuse_within(Strip& strip, const Segment& here, Mask cells, Point side);

}  // namespace scree::detail
