// Pieces fall asleep together with all that they touch, and wake when what is around them changes.
#pragma once

#include "rules/solids/motion/solver.h"

namespace scree::detail::rigid {

/// Looks at those that lie near anything awake, or at all if `sleep` is false.
void wake_disturbed(const Site& site, bool sleep);

/// What holds for a body and all that it touches, directly or through others.
struct Composure {
  bool steady;  ///< None was jolted in this step, so their contacts bear lasting loads.
  bool calm;    ///< All have kept their places for long enough.
};
/// Writes each moving body and its contacts to its piece, and returns its composure.
std::vector<Composure> take_stock(const Site& site, const Solver& solver);

void put_to_sleep(const Site& site, Body& body);

}  // namespace scree::detail::rigid
