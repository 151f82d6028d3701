#include "pack/solutions.h"

#include "pack/properties/table.h"

namespace scree::detail {
namespace {

/// It is left out with a warning, and is no error, since a pack that extends another may have made
/// one of its elements into something else.
std::string misfit(const Solution& solution, const PackTables& pack) {
  const auto name = [&](ElementId id) { return in_quotes(pack.elements[id].info.id); };
  const auto is = [&](ElementId id, unsigned movements) {
    return id != kEmpty && is_among(pack.elements[id], movements);
  };
  if (solution.becomes == kEmpty)
    return tr(R"(it needs "becomes", as {element} is no liquid)", name(solution.of));
  for (const ElementId id : {solution.in, solution.becomes}) {
    if (!is(id, kLiquids)) return tr("{element} is no liquid", name(id));
  }
  for (const ElementId id : {solution.of, solution.crystals.value_or(solution.of)}) {
    if (!solution.mixes() && !is(id, kPowders | kSolids))
      return tr("{element} is no powder or solid", name(id));
  }
  if (solution.in == solution.becomes)
    return tr("{element} would be its own solvent", name(solution.in));
  for (const Solution& other : pack.solutions) {
    if (other.becomes == solution.becomes || other.in == solution.becomes) {
      return tr("{element} is part of another solution already", name(solution.becomes));
    }
    if (other.becomes == solution.in)
      return tr("{element} is itself a solution", name(solution.in));
  }
  return {};
}

}  // namespace

void read_solutions(Value list, PackTables& tables) {
  std::vector<Value> kept;
  for (const Value& table : list.list()) {
    Solution solution;
    read_table(table, solution_properties(), &solution);
    if (table.failed()) return;
    if (solution.becomes == kEmpty && is_among(tables.elements[solution.of], kLiquids)) {
      solution.becomes = solution.of;
    }
    if (solution.mixes()) {
      solution.solubility.clear();
      solution.crystals.reset();
    } else {
      if (solution.solubility.empty())
        solution.solubility = {std::min(solution.share, kWholeCell / 10 * 9)};
      solution.crystals = solution.crystals.value_or(solution.of);
    }
    const auto earlier = std::find_if(
        tables.solutions.begin(), tables.solutions.end(),
        [&](auto& other) { return other.of == solution.of && other.in == solution.in; });
    const auto place = earlier - tables.solutions.begin();
    if (earlier != tables.solutions.end()) {
      tables.solutions.erase(earlier);
      kept.erase(kept.begin() + place);
    }
    if (const std::string reason = misfit(solution, tables); !reason.empty()) {
      table.warn(tr("this solution is left out: {reason}", reason));
    } else if (kept.size() == kMaxSolutions) {
      return table.fail(tr("too many solutions: the limit is {limit}", kMaxSolutions));
    } else {
      tables.solutions.insert(tables.solutions.begin() + place, std::move(solution));
      kept.insert(kept.begin() + place, table);
    }
  }
  for (std::size_t i = 0; i < kept.size(); ++i)
    check_dose(kept[i], "neutralised", tables.solutions[i].neutralised);
}

void check_dose(Value table, std::string_view key, const std::optional<Dose>& dose) {
  const PackTables& pack = table.pack();
  const auto holds = [&](const Solution& solution) { return solution.of == dose->of; };
  if (!dose || table.failed() || std::any_of(pack.solutions.begin(), pack.solutions.end(), holds))
    return;
  table.find(key)->warn(tr("{key} names {element}, but the pack has no solution of that",
                           in_quotes(key), in_quotes(pack.elements[dose->of].info.id)));
}

}  // namespace scree::detail
