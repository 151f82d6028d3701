// One reaction between two cells.
#pragma once

#include <array>

#include "rules/strip.h"

namespace scree::detail {

using Reactants = std::array<Point, 2>;

/// As the strength of a solution and the reactivity of the two make it.
Chance chance_of(const Strip& strip, const Reaction& reaction, Reactants pair);

void carry_out(Strip& strip, const Reaction& reaction, Reactants pair);

}  // namespace scree::detail
