#include "rules/solutions/solutes.h"

#include "base/annex.h"

#include <cstdlib>

namespace scree::detail {
namespace {

/// An acid and a base cancel, mole for mole.
void neutralise(Strip& strip, Point at, Solutes& held, int acid, int base) {
  const Solutions& solutions = strip.materials.solutions();
  const Solution& sour = solutions[acid];
  const Solution& alkali = solutions[base];
  if (held[acid] == 0 || held[base] == 0 || sour.in != alkali.in) return;
  const auto matching = [](std::int64_t amount, const Solution& from, const Solution& to) {
    return std::min<std::int64_t>(amount * to.share / from.share, INT32_MAX) * from.acidity /
           -to.acidity;
  };
  const auto spent =
      static_cast<Amount>(std::min<std::int64_t>(held[acid], matching(held[base], alkali, sour)));
  held[base] -=
      spent < held[acid]
          ? held[base]
          : static_cast<Amount>(std::min<std::int64_t>(held[base], matching(spent, sour, alkali)));
  held[acid] -= spent;
  const auto part_of = [&](std::int64_t whole) {
    return (whole * spent + sour.share / 2) / sour.share;
  };
  if (const auto salt =
          sour.neutralised ? solutions.find(sour.neutralised->of, sour.in) : std::nullopt) {
    held[*salt] = static_cast<Amount>(
        std::min<std::int64_t>(held[*salt] + part_of(sour.neutralised->amount), kMostAmount));
  }
  if (strip.heat != nullptr && sour.heat != 0) {
    strip.heat[strip.index(at)] = bounded_energy(strip.heat[strip.index(at)] + part_of(sour.heat));
  }
}

}  // namespace

// NOLINTNEXTLINE(*-member-init): only the first `count_` cells are ever read.
Nearby::Nearby(const Strip& strip, Point at, ElementId kind, int most) {
  std::array<std::uint32_t, kSide> seen{};
  const auto visit = [&](Point cell) {
    const Point place{cell.x - at.x + kNearby, cell.y - at.y + kNearby};
    if (count_ == most || !Rect{0, 0, kSide, kSide}.contains(place) || has(seen[place.y], place.x))
      return;
    seen[place.y] |= 1U << place.x;
    const bool belongs = strip.element(cell) == kind || solvent_at(strip, cell) == kind;
    if (belongs && strip.grid.bounds().contains(cell)) cells_[count_++] = cell;
  };
  visit(at);
  for (const Point side : kSidesOfCell) visit(at + side);
  for (int i = 0; i < count_ && count_ < most; ++i) {
    for (const Point side : kSidesOfCell) visit(cells_[i] + side);
  }
}

void hold(Strip& strip, Point at, Solutes held) {
  const Solutions& solutions = strip.materials.solutions();
  const Mask in_use = strip.grid.solutions_in_use();
  for_each_cell(in_use & solutions.bases(), [&](int base) {
    for_each_cell(in_use & solutions.acids(),
                  [&](int acid) { neutralise(strip, at, held, acid, base); });
  });
  const bool is_other = strip.grid.set_solutes(strip.index(at), held);
  strip.mark_changed(strip.segment_at(at), bit(Strip::cell_of(at)),
                     is_other ? kAllPhases : kChemistry | kWarmth);
}

void add_solute(Strip& strip, Point at, int solution, Amount more) {
  if (more == 0) return;
  Solutes held = strip.grid.solutes(strip.index(at));
  held[solution] = std::max(held[solution] + more, 0);
  hold(strip, at, held);
}

std::int64_t amount_in(const Strip& strip, std::span<const Point> cells, int solution) {
  std::int64_t sum = 0;
  for (const Point at : cells) sum += strip.grid.amount(strip.index(at), solution);
  return sum;
}

void take_solute(Strip& strip, std::span<const Point> cells, int solution, Amount amount) {
  std::int64_t left = amount_in(strip, cells, solution);
  for (const Point at : cells) {
    const std::int64_t own = strip.grid.amount(strip.index(at), solution);
    if (own == 0) continue;
    const auto part = static_cast<Amount>(own * amount / left);
    add_solute(strip, at, solution, -part);
    amount -= part;
    left -= own;
  }
}

Amount give_solute(Strip& strip, std::span<const Point> cells, int solution, Amount amount) {
  const Solutions& solutions = strip.materials.solutions();
  const Amount most = solutions.is_volatile(solution) ? solutions[solution].share : kMostAmount;
  const auto room_in = [&](Point at) -> std::int64_t {
    return std::max(most - strip.grid.amount(strip.index(at), solution), 0);
  };
  std::int64_t room = 0;
  for (const Point at : cells) room += room_in(at);
  for (const Point at : cells) {
    const std::int64_t own = room_in(at);
    if (own == 0 || room == 0) continue;
    const auto part = static_cast<Amount>(std::min(own * amount / room, own));
    add_solute(strip, at, solution, part);
    amount -= part;
    room -= own;
  }
  return amount;
}

void give_heat(Strip& strip, std::span<const Point> cells, std::int64_t energy) {
  auto left = static_cast<std::int64_t>(cells.size());
  for (const Point at : cells) {
    const std::int64_t part = energy / left--;
    Energy& own = strip.heat[strip.index(at)];
    own = std::max(bounded_energy(own + part),
                   strip.materials.energy_at(strip.element(at), kColdest));
    energy -= part;
    strip.mark_changed(strip.segment_at(at), bit(Strip::cell_of(at)), kChemistry | kWarmth);
  }
}

Point ground_under(const Strip& strip, Point at) {
  while (is_air(strip.key(at)) && at.y + 1 < strip.grid.size().height) ++at.y;
  return at;
}

SCREE_ANNEX(pass_on_solutes)
void pass_on_solutes(Strip& strip, Point at, ElementId was, Solutes held) {
  constexpr int kHeirs = 12;
  const Solutions& solutions = strip.materials.solutions();
  const ElementId solvent = solutions.solvent_of(was);
  // A drain takes the liquid with all that is in it.
  if (solvent != kEmpty && strip.element(at) == kEmpty) return;
  const bool is_gone = solvent != kEmpty && solvent != solvent_at(strip, at);
  const Nearby heirs(strip, at, solvent, is_gone ? kHeirs : 0);
  for_each_cell(strip.grid.solutions_in_use(), [&](int number) {
    const Amount rest = held[number] > 0 && solutions[number].in == solvent
                            ? give_solute(strip, heirs.cells(), number, held[number])
                            : held[number];
    if (rest > 0) add_solute(strip, ground_under(strip, at), number, rest);
  });
}

}  // namespace scree::detail
