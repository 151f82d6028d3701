// Blasts throw pieces.
#pragma once

#include "rules/chemistry/blast.h"
#include "rules/solids/solver.h"

namespace scree::detail::rigid {

/// `shocks` are where blasts have met rigid cells.
void throw_pieces(const Site& site, Solver& solver, std::span<const BlastFront> shocks);

}  // namespace scree::detail::rigid
