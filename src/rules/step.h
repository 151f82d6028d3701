// One step of the simulation.
#pragma once

#include <cstddef>

#include "rules/heat/outdoors.h"
#include "rules/level/level.h"
#include "rules/sweep.h"

namespace scree::detail {

/// Steps one grid. It holds what the rules keep to save time, none of which is state.
class Stepper {
 public:
  /// Sets aside what the grid's pack will need, since a step cannot fail. False if memory has run
  /// out. The first step calls it if nobody has.
  [[nodiscard]] bool reserve(const Grid& grid);
  [[nodiscard]] std::size_t memory() const { return leveller_.memory() + outdoors_.memory(); }

  void step(Grid& grid, const Method& method);

 private:
  void apply_rules(Grid& grid, const Method& method);

  bool reserved_ = false;
  Sweeper sweeper_;
  Leveller leveller_;
  Outdoors outdoors_;
};

}  // namespace scree::detail
