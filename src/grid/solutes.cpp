// What is dissolved in a grid's cells.
#include "grid/grid.h"

namespace scree::detail {
namespace {

/// The solutions that the rules could bring about among some elements.
Mask within_reach(const Materials& materials, const std::vector<ElementId>& present, Mask in_use) {
  const Solutions& solutions = materials.solutions();
  const PackTables& pack = materials.pack().tables();
  Mask possible = 0;
  const auto add = [&](ElementId of) {
    for (int number = 0; number < solutions.size(); ++number) {
      if (solutions[number].of == of || solutions[number].crystals == of) possible |= bit(number);
    }
  };
  Mask wet = 0;
  for (const ElementId id : present) {
    wet |= solutions.in(solutions.solvent_of(id));
    if (solutions.made_of(id) >= 0) possible |= bit(solutions.made_of(id));
    if ((materials.traits(id) & kSoluble) != 0) add(id);
  }
  const auto is_there = [&](const Reactant& side) {
    return std::any_of(present.begin(), present.end(),
                       [&](ElementId id) { return takes_part(pack, id, side); });
  };
  for (const Reaction& reaction : pack.reactions) {
    if (!reaction.yields || !is_there(reaction.sides[0]) || !is_there(reaction.sides[1])) continue;
    add(reaction.yields->of);
    for (const Reactant& side : reaction.sides)
      wet |= solutions.in(solutions.solvent_of(side.into.value_or(kEmpty)));
  }
  for_each_cell((in_use & solutions.bases()) != 0 ? in_use & solutions.acids() : 0, [&](int acid) {
    if (const auto& salt = solutions[acid].neutralised) add(salt->of);
  });
  return possible & wet;
}

}  // namespace

void Grid::ready_solutions() {
  const Solutions& solutions = materials_.solutions();
  const auto count = [&] { return present_.all().size() + std::popcount(solutions_in_use_); };
  while (solutions.size() > 0 && std::exchange(readied_for_, count()) != count()) {
    for_each_cell(within_reach(materials_, present_.all(), solutions_in_use_),
                  [&](int number) { static_cast<void>(use(solute_plane(number))); });
    // These appear in the middle of rules that ask about their neighbours.
    for_each_cell(solutions_in_use_, [&](int number) {
      present_.note(solutions[number].in);
      present_.note(solutions[number].becomes);
    });
    present_.update(materials_);
  }
}

Solutes Grid::solutes(Index at) const {
  Solutes held{};
  for_each_cell(solutions_in_use_, [&](int number) { held[number] = amount(at, number); });
  return held;
}

bool Grid::set_solutes(Index at, const Solutes& held) {
  const Solutions& solutions = materials_.solutions();
  const Cell cell = particle_planes_.cells[at];
  const ElementId was = element_of(cell);
  const ElementId solvent = solutions.solvent_of(was);
  const ElementId now = solvent != kEmpty ? solutions.element_with(solvent, held) : was;
  for_each_cell(solutions_in_use_, [&](int number) {
    solute(number)[at] = std::min(held[number], kMostAmount) - solutions.in_new(now, number);
  });
  if (now == was) return false;
  particle_planes_.cells[at] = materials_.repaired(make_cell(now, shade_of(cell), 0));
  particle_planes_.keys[at] = materials_.key(now);
  present_.note(now);
  return true;
}

int Grid::fine_density(Index at) const {
  const Solutions& solutions = materials_.solutions();
  const ElementId id = element_of(particle_planes_.cells[at]);
  const ElementId solvent = solutions.solvent_of(id);
  if (solvent == kEmpty || solutions_in_use_ == 0) return materials_.element(id).density * kGrades;
  const int pure = materials_.element(solvent).density;
  int parts = pure * kGrades;
  for_each_cell(solutions_in_use_ & solutions.in(solvent), [&](int number) {
    const Amount held = amount(at, number);
    const int gain = materials_.element(solutions[number].becomes).density - pure;
    if (held != 0 && gain != 0)
      parts += gain * std::min(solutions.grade(number, held), 8 * kGrades);
  });
  return std::clamp(parts, 0, kMaxDensity * kGrades);
}

}  // namespace scree::detail
