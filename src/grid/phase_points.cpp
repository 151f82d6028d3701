#include "grid/phase_points.h"

namespace scree::detail {

namespace {

/// The solutions of which there is any, as bits.
Mask among(const Solutes& held) {
  Mask found = 0;
  for (std::size_t number = 0; number < held.size(); ++number)
    found |= Mask{held[number] != 0} << number;
  return found;
}

}  // namespace

Temperature shift_of(const Materials& materials, ElementId solvent, const Solutes& held,
                     Toward toward) {
  const Solutions& solutions = materials.solutions();
  const Temperature pure = change_of(materials.element(solvent), toward)->at;
  std::int64_t shift = 0;
  for_each_cell(solutions.in(solvent)&among(held), [&](int number) {
    const auto& own = change_of(materials.element(solutions[number].becomes), toward);
    // A solution freezes no lower than where it would be saturated.
    const int most = toward == Toward::kCold ? kGrades : 8 * kGrades;
    if (own)
      shift += std::int64_t{own->at - pure} * std::min(solutions.grade(number, held[number]), most);
  });
  return static_cast<Temperature>(
      std::clamp<std::int64_t>(shift / kGrades, kColdest - pure, kHottest - pure));
}

Rival rival_in(const Materials& materials, ElementId solvent, const Solutes& held, Toward toward) {
  // The odds for the one that changes sooner are so many times those of its share: for boiling, the
  // relative volatility of weak alcohol.
  const std::int64_t lead = toward == Toward::kHot ? 8 : 64;
  const Solutions& solutions = materials.solutions();
  const PhaseChange& pure = *change_of(materials.element(solvent), toward);
  Rival best;
  for_each_cell(solutions.in(solvent)&among(held), [&](int number) {
    if (!solutions.is_volatile(number)) return;
    const auto& own = change_of(materials.element(solutions[number].becomes), toward);
    if (!own || own->into == pure.into) return;
    const bool sooner = (own->at < pure.at) == (toward == Toward::kHot);
    const int grade = solutions.grade(number, held[number]);
    const std::int64_t ours = grade * (sooner ? lead : 1);
    const std::int64_t theirs = (kGrades - grade) * (sooner ? 1 : lead);
    const auto chance = static_cast<Chance>(ours * kCertain / (ours + theirs));
    if (chance > best.chance) best = {number, chance};
  });
  return best;
}

}  // namespace scree::detail
