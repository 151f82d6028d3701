#include "grid/solutions.h"

#include <cstdlib>

#include "grid/logarithm.h"
#include "grid/square_root.h"

namespace scree::detail {

Solutions::Solutions(const PackTables& pack) : pack_(&pack), parts_(pack.elements.size()) {
  for (int number = 0; number < size(); ++number) {
    const Solution& solution = (*this)[number];
    Part& solvent = parts_[solution.in];
    solvent.solutions |= bit(number);
    parts_[solution.becomes].solution = number;
    for (const ElementId id : {solution.in, solution.becomes}) {
      parts_[id].traits |= kSolvent;
      parts_[id].solvent = solution.in;
      auto& [coldest, hottest] = solvent.safe_range;
      if (const auto& change = pack.elements[id].when_cold) coldest = std::max(coldest, change->at);
      if (const auto& change = pack.elements[id].when_hot) hottest = std::min(hottest, change->at);
    }
    if (solution.crystals) {
      for (const ElementId id : {solution.of, *solution.crystals}) parts_[id].traits |= kSoluble;
    }
    grade_scales_[number] = (std::int64_t{kGrades} << kGradeShift) / solution.share + 1;
    strongest_[number] = solution.share;
    for (const Amount most : solution.solubility)
      strongest_[number] = std::max(strongest_[number], most);
    if (solution.acidity != 0) (solution.acidity > 0 ? acids_ : bases_) |= bit(number);
  }
}

std::optional<int> Solutions::find(ElementId of, ElementId solvent) const {
  for (int number = 0; number < size(); ++number) {
    const Solution& solution = (*this)[number];
    if (solution.in == solvent && (solution.of == of || solution.crystals == of)) return number;
  }
  return {};
}

Amount Solutions::solubility(int number, Temperature temperature) const {
  constexpr int kRange = 100 * kDegree;
  const std::vector<Amount>& table = (*this)[number].solubility;
  const int place =
      std::clamp(temperature - from_celsius(0), 0, kRange) * static_cast<int>(table.size() - 1);
  const Amount below = table[place / kRange];
  if (place % kRange == 0) return below;
  return below + static_cast<Amount>(std::int64_t{table[place / kRange + 1] - below} *
                                     (place % kRange) / kRange);
}

bool Solutions::is_volatile(int number) const {
  const Solution& solution = (*this)[number];
  const auto& own = pack_->elements[solution.becomes].when_hot;
  const auto& solvents = pack_->elements[solution.in].when_hot;
  return solution.mixes() && own && solvents && own->into != solvents->into;
}

ElementId Solutions::element_with(ElementId solvent, const Solutes& held) const {
  for (Mask rest = in(solvent); rest != 0; rest &= rest - 1) {
    if (held[first_of(rest)] >= threshold(first_of(rest))) return (*this)[first_of(rest)].becomes;
  }
  return solvent;
}

std::optional<int> Solutions::ph(ElementId solvent, const Solutes& held) const {
  const Mask active = in(solvent) & (acids_ | bases_);
  if (active == 0) return {};
  // In nanomoles a litre, of which pure water has 100 of either ion.
  constexpr std::int64_t kNeutral = 100;
  constexpr std::int64_t kPlainlyAcid = 40'000;
  std::int64_t excess = 0;
  for_each_cell(active, [&](int number) {
    const Solution& solution = (*this)[number];
    constexpr int kFine = 256;
    excess +=
        std::int64_t{solution.acidity} * 1'000'000 * kFine / solution.share * held[number] / kFine;
  });
  const std::int64_t size = std::abs(excess);
  const std::int64_t twice =
      size + (size < kPlainlyAcid ? square_root(size * size + 4 * kNeutral * kNeutral) : size);
  const std::int64_t decades = std::int64_t{log2_of(twice) - log2_of(2 * kNeutral)} * kPhUnit;
  const auto rounded = static_cast<int>((decades + log2_of(10) / 2) / log2_of(10));
  return 7 * kPhUnit + (excess > 0 ? -rounded : rounded);
}

}  // namespace scree::detail
