#include "rules/chemistry/reaction.h"

#include <algorithm>
#include <cstdlib>

#include "rules/chemistry/transmute.h"
#include "rules/solutions/solutes.h"

namespace scree::detail {
namespace {

/// One of two cells, and the solution that it makes with a dose.
struct Holder {
  Point at;
  int solution;
};

std::optional<Holder> holder_of(const Strip& strip, const Dose& dose, Reactants pair) {
  for (const Point at : pair) {
    const std::optional<int> number =
        strip.materials.solutions().find(dose.of, solvent_at(strip, at));
    if (number && has(strip.grid.solutions_in_use(), *number)) return Holder{at, *number};
  }
  return {};
}

/// The last of a solute reacts with the chance that it would have been enough. Returns whether it
/// does.
bool use_up(Strip& strip, const Dose& dose, Reactants pair) {
  const auto [at, number] = *holder_of(strip, dose, pair);
  // From more than is needed, so that no cell is left with none.
  const Nearby around(strip, at, solvent_at(strip, at), Nearby::kAll);
  std::int64_t found = 0;
  std::size_t count = 0;
  while (count < around.cells().size() && found < std::int64_t{4} * dose.amount) {
    found += strip.grid.amount(strip.index(around.cells()[count++]), number);
  }
  take_solute(strip, around.cells().first(count), number,
              static_cast<Amount>(std::min<std::int64_t>(found, dose.amount)));
  return found > below(strip.dice.roll(Purpose::kDissolve, strip.index(at)), dose.amount);
}

/// Into one of the two, or else the liquid beside them.
void yield(Strip& strip, const Dose& dose, Reactants pair) {
  constexpr int kFirstToGain = 8;
  for (const Point side : {Point{}, Point{0, 1}, Point{-1, 0}, Point{1, 0}, Point{0, -1}}) {
    const std::optional<Holder> holder = holder_of(strip, dose, {pair[0] + side, pair[1] + side});
    if (!holder) continue;
    const Nearby around(strip, holder->at, solvent_at(strip, holder->at), kFirstToGain);
    give_solute(strip, around.cells(), holder->solution, dose.amount);
    return;
  }
}

/// Shares out the heat so that both cells warm alike, and neither passes the limits.
void release(Strip& strip, Energy heat, Reactants pair) {
  const auto thermal = [&](Point at) { return strip.materials.thermal(strip.element(at)); };
  const int first_capacity = thermal(pair[0]).capacity;
  const std::int64_t first =
      std::int64_t{heat} * first_capacity / (first_capacity + thermal(pair[1]).capacity);
  for (const Point at : pair) {
    Energy& energy = strip.heat[strip.index(at)];
    const ElementId element = strip.element(at);
    energy = static_cast<Energy>(
        std::clamp<std::int64_t>(energy + (at == pair[0] ? first : heat - first),
                                 strip.materials.energy_at(element, kColdest),
                                 strip.materials.energy_at(element, kHottest)));
  }
}

/// Turns a cell into another phase that is just able to last. Returns the heat that is left over,
/// which is below 0 if it took some.
std::int64_t force_phase(Strip& strip, Point at, ElementId product) {
  become_phase(strip, at, product);
  const Thermal& thermal = strip.materials.thermal(product);
  Energy& heat = strip.heat[strip.index(at)];
  const Energy own = heat;
  heat = std::clamp(heat, thermal.energy(thermal.coldest), thermal.energy(thermal.hottest));
  return std::int64_t{own} - heat;
}

/// A solid or liquid pays before a gas, and what has not changed has its like around it to help.
void settle_heat(Strip& strip, const Reaction& reaction, Reactants pair, std::int64_t heat) {
  constexpr int kHelpers = 16;
  const bool second_pays =
      reaction.sides[0].into && (!reaction.sides[1].into || is_air(strip.key(pair[0])));
  const std::size_t side = second_pays ? 1 : 0;
  const ElementId solvent = solvent_at(strip, pair[side]);
  const Nearby payers(strip, pair[side], solvent != kEmpty ? solvent : strip.element(pair[side]),
                      reaction.sides[side].into ? 1 : kHelpers);
  if (payers.size() > 0) give_heat(strip, payers.cells(), heat);
}

}  // namespace

Chance chance_of(const Strip& strip, const Reaction& reaction, Reactants pair) {
  std::int64_t chance = reaction.chance;
  const auto scale = [&](std::int64_t part, std::int64_t whole) {
    chance = (chance * part + whole - 1) / whole;
  };
  if (reaction.by_reactivity) {
    for (const Point at : pair)
      scale(strip.materials.element(strip.element(at)).reactivity, kThousandths);
  }
  if (reaction.uses) {
    const std::optional<Holder> holder = holder_of(strip, *reaction.uses, pair);
    if (!holder) return 0;
    const Amount share = strip.materials.solutions()[holder->solution].share;
    scale(std::min(strip.grid.amount(strip.index(holder->at), holder->solution), share), share);
  }
  return static_cast<Chance>(std::min<std::int64_t>(chance, kCertain));
}

void carry_out(Strip& strip, const Reaction& reaction, Reactants pair) {
  const std::array reactants{strip.element(pair[0]), strip.element(pair[1])};
  if (reaction.uses && !use_up(strip, *reaction.uses, pair)) return;
  if (strip.reports_events()) {
    strip.report({EventKind::kReaction, pair[0], reactants[0], reactants[1],
                  std::abs(reaction.heat) / kJoule});
  }
  std::int64_t left_over = 0;
  for (std::size_t side = 0; side < 2; ++side) {
    const std::optional<ElementId>& product = reaction.sides[side].into;
    if (!product) {
      strip.mark_changed(strip.segment_at(pair[side]), bit(Strip::cell_of(pair[side])));
    } else if (reaction.pays_latent_heat && strip.heat != nullptr &&
               strip.materials.heat_between(reactants[side], *product)) {
      left_over += force_phase(strip, pair[side], *product);
    } else {
      transmute(strip, pair[side], *product);
    }
  }
  if (reaction.yields) yield(strip, *reaction.yields, pair);
  if (left_over != 0) settle_heat(strip, reaction, pair, left_over);
  if (reaction.heat != 0) release(strip, reaction.heat, pair);
}

}  // namespace scree::detail
