// The latent heat is spent, and what is left over goes to the new element, so none is lost.
#include "rules/chemistry/transmute.h"
#include "rules/heat/heat.h"
#include "rules/solutions/baths.h"

namespace scree::detail {
namespace {

std::optional<Point> find_vent(const Strip& strip, Point at) {
  constexpr int kDeepest = 16;
  for (const Point side : {Point{0, -1}, Point{-1, 0}, Point{1, 0}, Point{0, 1}}) {
    if (strip.key(at + side) == kEmptyKey) return at + side;
  }
  for (int depth = 0; depth < kDeepest && strip.key(at) != kFixedKey; ++depth, --at.y) {
    if (strip.key(at) == kEmptyKey) return at;
  }
  return {};
}

void turn_into(Strip& strip, Point at, ElementId pure, Toward toward) {
  const PhaseChange& change = *change_of(strip.materials.element(pure), toward);
  const Index cell = strip.index(at);
  const bool residue = strip.dice.happens(change.residue_chance, Purpose::kResidue, cell);
  const ElementId product = residue ? change.residue : change.into;
  const Thermal& own = strip.materials.thermal(pure);
  const std::int64_t left_over = std::int64_t{strip.heat[cell]} -
                                 (toward == Toward::kHot ? own.most_energy : own.least_energy);
  strip.heat[cell] = bounded_energy(strip.materials.thermal(product).energy(change.at) + left_over);
  if (strip.reports_events()) {
    strip.report(
        {EventKind::kPhaseChange, at, strip.element(at), product, change.latent_heat / kJoule});
  }
  const Tint tint = strip.grid.tint(at);
  strip.create(at, product);
  keep_tint(strip, at, tint);
}

/// What leaves a mixture is one of its liquids alone, so the cell first trades with those around
/// it. They also settle the difference between its latent heat and the mixture's.
void leave_mixture(Strip& strip, Point at, ElementId solvent, Toward toward, Rival rival) {
  constexpr int kPartners = 64;
  const Solution& solution = strip.materials.solutions()[rival.solution];
  const Nearby around(strip, at, solvent, kPartners);
  const std::span<const Point> others = around.cells().subspan(1);
  const Temperature temperature = temperature_at(strip, at);
  const std::int64_t total = amount_in(strip, around.cells(), rival.solution);
  const bool has_solvent = std::int64_t{around.size() - 1} * solution.share >= total;
  const bool is_rival =
      total >= solution.share &&
      (!has_solvent || strip.dice.happens(rival.chance, Purpose::kResidue, strip.index(at), 1));
  const Amount own = strip.grid.amount(strip.index(at), rival.solution);
  if (is_rival) take_solute(strip, others, rival.solution, std::max(solution.share - own, 0));
  const Amount rest = is_rival ? std::max(own - solution.share, 0)
                               : give_solute(strip, others, rival.solution, own);
  add_solute(strip, at, rival.solution, rest - own);
  turn_into(strip, at, is_rival ? solution.becomes : solvent, toward);
  if (others.empty()) return;
  Energy& heat = strip.heat[strip.index(at)];
  const Energy fitting = strip.materials.thermal(strip.element(at)).energy(temperature);
  give_heat(strip, others, std::int64_t{heat} - fitting);
  heat = fitting;
}

/// A cell that is all solute has no solvent left to boil or freeze. Returns whether it was one.
bool dries_out(Strip& strip, Point at, ElementId solvent) {
  constexpr int kHeirs = 12;
  const Solutions& solutions = strip.materials.solutions();
  for (Mask rest = strip.grid.solutions_in_use(); rest != 0; rest &= rest - 1) {
    const int number = first_of(rest);
    if (!solutions[number].crystals || strip.grid.amount(strip.index(at), number) < kWholeCell)
      continue;
    const Temperature temperature = temperature_at(strip, at);
    const std::int64_t latent =
        strip.heat[strip.index(at)] - strip.materials.thermal(solvent).energy(temperature);
    add_solute(strip, at, number, -kWholeCell);
    crystallise(strip, at, *solutions[number].crystals, temperature);
    const Nearby heirs(strip, at, solvent, kHeirs);
    if (heirs.size() > 0) give_heat(strip, heirs.cells(), latent);
    return true;
  }
  return false;
}

}  // namespace

void change_phase(Strip& strip, Point at, Toward toward) {
  const ElementId solvent = strip.grid.solutions_in_use() != 0 ? solvent_at(strip, at) : kEmpty;
  const ElementId pure = solvent != kEmpty ? solvent : strip.element(at);
  if (solvent != kEmpty) {
    // A neighbour that went first may have changed what it holds.
    const Thermal thermal = strip.grid.thermal_at(at);
    const Energy heat = strip.heat[strip.index(at)];
    if (heat <= thermal.most_energy && heat >= thermal.least_energy) return;
    if (dries_out(strip, at, solvent)) return;
    const Rival rival =
        rival_in(strip.materials, solvent, strip.grid.solutes(strip.index(at)), toward);
    if (rival.chance > 0) return leave_mixture(strip, at, solvent, toward, rival);
  }
  const PhaseChange& change = *change_of(strip.materials.element(pure), toward);
  if (change.gives_off != kEmpty) {
    const std::optional<Point> vent = find_vent(strip, at);
    if (!vent) return strip.stay_awake(strip.segment_at(at));
    strip.heat[strip.index(*vent)] =
        bounded_energy(std::int64_t{strip.heat[strip.index(*vent)]} +
                       strip.materials.thermal(change.gives_off).energy(change.at));
    strip.create(*vent, change.gives_off);
  }
  turn_into(strip, at, pure, toward);
}

}  // namespace scree::detail
