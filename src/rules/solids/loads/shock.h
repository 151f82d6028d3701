// Blasts throw pieces.
#pragma once

#include "rules/chemistry/blast.h"
#include "rules/solids/motion/solver.h"

namespace scree::detail::rigid {

void throw_pieces(const Site& site, Solver& solver, const Shocks& shocks);

}  // namespace scree::detail::rigid
