#include "rules/step.h"

#include "rules/rules.h"

namespace scree::detail {

void Stepper::step(Grid& grid, const Method& method) {
  const auto sweep = [&](Traits traits, Phases phase, const Sweeper::Rule& rule) {
    if ((grid.live_phases() & phase) != 0 && grid.roster().any(traits)) {
      sweeper_.sweep(grid, method, phase, rule);
    }
  };
  if (!method.sleep || !grid.activity().at_rest()) {
    sweep(kMortal | kBurning | kEmits, kChemistry, burn);
    sweep(kFalls, kMotion, fall);
    sweep(kRises, kMotion, rise);
    grid.activity().end_step(grid.live_phases());
  }
  ++grid.clock.steps;
}

std::size_t Stepper::memory() const { return 0; }

}  // namespace scree::detail
