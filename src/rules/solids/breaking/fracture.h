// A hard blow cracks a solid into shards, with rubble along the cracks.
#pragma once

#include "rules/solids/motion/solver.h"

namespace scree::detail::rigid {

/// Takes the blows of a step, once the pieces have been redrawn. Bodies are of no use afterwards.
void fracture(const Site& site, std::span<const Blow> blows);
/// Adds to `rubble` the section at which a blow bends a long piece too far.
void snap(const Site& site, std::span<const Blow> blows, std::vector<Point>& rubble);

}  // namespace scree::detail::rigid
