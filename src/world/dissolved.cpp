// What a world says of its solutions.
#include "grid/grid.h"
#include "scree/world.h"

namespace scree {

using detail::for_each_cell;

std::vector<Dissolved> World::dissolved_at(Point at) const {
  std::vector<Dissolved> found;
  if (!grid().bounds().contains(at)) return found;
  for_each_cell(grid().solutions_in_use(), [&](int number) {
    const double amount = grid().amount(grid().index(at.x, at.y), number);
    if (amount > 0)
      found.push_back({grid().materials().solutions()[number].of, amount / detail::kWholeCell});
  });
  return found;
}

std::vector<Dissolved> World::dissolved() const {
  std::vector<Dissolved> found;
  for_each_cell(grid().solutions_in_use(), [&](int number) {
    std::int64_t total = 0;
    for (int y = 0; y < size().height; ++y) {
      for (int x = 0; x < size().width; ++x) total += grid().amount(grid().index(x, y), number);
    }
    if (total == 0) return;
    const ElementId of = grid().materials().solutions()[number].of;
    const auto same = std::find_if(found.begin(), found.end(),
                                   [&](const Dissolved& other) { return other.of == of; });
    (same != found.end() ? *same : found.emplace_back(Dissolved{of})).cells +=
        static_cast<double>(total) / detail::kWholeCell;
  });
  return found;
}

std::optional<double> World::ph_at(Point at) const {
  const detail::Solutions& solutions = grid().materials().solutions();
  const ElementId solvent = solutions.solvent_of(element_at(at));
  if (solvent == kEmpty) return {};
  const std::optional<int> ph = solutions.ph(solvent, grid().solutes(grid().index(at.x, at.y)));
  return ph ? std::optional(static_cast<double>(*ph) / detail::kPhUnit) : std::nullopt;
}

}  // namespace scree
