// One step of the simulation.
#pragma once

#include <cstddef>

#include "rules/sweep.h"

namespace scree::detail {

/// Holds what the rules keep from step to step to save time. None of it is state.
class Stepper {
 public:
  void step(Grid& grid, const Method& method);
  [[nodiscard]] std::size_t memory() const;

 private:
  Sweeper sweeper_;
};

}  // namespace scree::detail
