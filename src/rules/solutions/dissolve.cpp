// A grain goes into solution whole, and becomes a cell of it. So cells and solutes always add up.
#include "rules/chemistry/transmute.h"
#include "rules/solutions/baths.h"

namespace scree::detail {

void dissolve(Strip& world, const Bath& bath) {
  constexpr int kFirstToGain = 16;
  const Solutions& solutions = world.materials.solutions();
  std::array<Stock, kMaxSolutions> stocks = bath.stocks;
  unsigned turn = 0;
  for (const auto& [wet, grain] : bath.grains) {
    world.stay_awake(world.segment_at(wet));
    const std::optional<int> number = solutions.find(world.element(grain), bath.solvent);
    if (!number || stocks[*number].room < stocks[*number].grain ||
        solvent_at(world, wet) != bath.solvent)
      continue;
    const Chance chance = solutions[*number].chance * Baths::kStepsBetween;
    if (!world.dice.happens(chance, Purpose::kDissolve, world.index(grain), 2 + turn++ % 4))
      continue;
    stocks[*number].room -= stocks[*number].grain;
    if (world.reports_events()) {
      world.report({EventKind::kReaction, grain, world.element(grain), world.element(wet), 0});
    }
    // The new cell has the liquid's temperature, at which it cannot boil or freeze.
    const Temperature temperature = temperature_at(world, wet);
    if (world.heat != nullptr)
      world.heat[world.index(grain)] = world.materials.thermal(bath.solvent).energy(temperature);
    world.create(grain, bath.solvent);
    give_solute(world, Nearby(world, grain, bath.solvent, kFirstToGain).cells(), *number,
                kWholeCell);
  }
}

}  // namespace scree::detail
