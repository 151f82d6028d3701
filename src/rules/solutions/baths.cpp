#include "rules/solutions/baths.h"

#include <algorithm>

#include "base/annex.h"
#include "base/sort.h"
#include "rules/flow/region.h"
#include "rules/solutions/diffusion.h"

namespace scree::detail {
namespace {

Mask cells_of(const Strip& world, const Segment& s, ElementId solvent) {
  Mask found = 0;
  for (const Group& group : world.census(s, world.liquid(s))) {
    if (world.materials.solutions().solvent_of(group.element) == solvent) found |= group.cells;
  }
  return found;
}

void take_stock(const Strip& world, const Segment& s, Group group, int number, Stock& stock) {
  const Solutions& solutions = world.materials.solutions();
  const Amount own = solutions.in_new(group.element, number);
  const Amount* const beyond = world.grid.solute(number) + s.at;
  const int count = std::popcount(group.cells);
  std::int64_t sum = std::int64_t{own} * count;
  const auto tally = [&](Amount more, int cells) {
    sum += std::int64_t{more} * cells;
    stock.holders += own + more > 0 ? cells : 0;
    stock.least = std::min(stock.least, own + more);
    stock.most = std::max(stock.most, own + more);
  };
  const Amount first = beyond[first_of(group.cells)];
  const Mask others = group.cells & world.kernels.other_than(beyond, first);
  tally(first, count - std::popcount(others));
  for_each_cell(others, [&](int x) { tally(beyond[x], 1); });
  stock.total += sum;
  if (!solutions[number].crystals) return;

  const Mask warm =
      world.heat != nullptr ? group.cells & world.kernels.other_than(world.heat + s.at, 0) : 0;
  stock.room += std::int64_t{solutions.solubility(number, 0)} * (count - std::popcount(warm)) - sum;
  const Thermal& thermal = world.materials.thermal(group.element);
  for_each_cell(warm, [&](int x) {
    stock.room += solutions.solubility(number, thermal.temperature(world.heat[s.at + x]));
  });
}

bool could_dissolve(const Strip& world, const Bath& bath, Shoreline grain) {
  const Solutions& solutions = world.materials.solutions();
  const std::optional<int> number = solutions.find(world.element(grain.dry), bath.solvent);
  return number && bath.stocks[*number].room >= bath.stocks[*number].grain &&
         world.grid.amount(world.index(grain.wet), *number) <
             solutions.solubility(*number, world.grid.temperature(grain.wet));
}

void follow_shore(const Strip& world, const CellSet& seen, Bath& bath) {
  if (!world.present.any(kSoluble | kMembrane)) return;
  for (const auto& [s, cells] : bath.cells) {
    const Mask own = seen[s];
    const std::array inner{
        seen[world.shifted(s, 1)], left_is(own, seen[world.segment(s.column - 1, s.y)]),
        seen[world.shifted(s, -1)], right_is(own, seen[world.segment(s.column + 1, s.y)])};
    for (std::size_t side = 0; side < inner.size(); ++side) {
      for_each_cell(cells & ~inner[side], [&, here = s](int x) {
        const Shoreline pair{here.point(x), here.point(x) + kSidesOfCell[side]};
        const Traits traits = world.materials.traits(world.element(pair.dry));
        if ((traits & kSoluble) != 0 && could_dissolve(world, bath, pair))
          bath.grains.push_back(pair);
        if ((traits & kMembrane) != 0) bath.membranes.push_back(pair);
      });
    }
  }
}

Bath bath_at(const Strip& world, const CellSet& seen, SegmentCells seed, CellRuns& pending) {
  Bath bath{solvent_at(world, seed.segment.point(first_of(seed.cells)))};
  pending.push_back(seed);
  flood(
      world, pending, seen, [&](const Segment& s) { return cells_of(world, s, bath.solvent); },
      [&](const SegmentCells& run) { bath.cells.push_back(run); });
  // However the flood went, the runs are then the same.
  sort_all(bath.cells, [](auto& a, auto& b) { return a.segment.at < b.segment.at; });
  std::size_t kept = 0;
  for (const SegmentCells& run : bath.cells) {
    if (kept > 0 && bath.cells[kept - 1].segment.at == run.segment.at) {
      bath.cells[kept - 1].cells |= run.cells;
    } else {
      bath.cells[kept++] = run;
    }
  }
  bath.cells.resize(kept);
  const Mask in_use = world.grid.solutions_in_use() & world.materials.solutions().in(bath.solvent);
  for (const auto& [s, cells] : bath.cells) {
    bath.size += std::popcount(cells);
    for (const Group& group : world.census(s, cells)) {
      for_each_cell(in_use, [&, here = s](int number) {
        take_stock(world, here, group, number, bath.stocks[number]);
      });
    }
  }
  for_each_cell(in_use, [&](int number) {
    Stock& stock = bath.stocks[number];
    if (world.materials.solutions()[number].crystals)
      stock.grain -= (stock.room + stock.total) / bath.size;
  });
  return bath;
}

/// Whether an acid meets a base in much of a bath, which is then mixed as if it were swirled. Else
/// each would keep the other from spreading.
bool is_swirled(const Solutions& solutions, const Bath& bath) {
  const auto holders = [&](Mask kind) {
    int cells = 0;
    for_each_cell(kind, [&](int number) { cells += bath.stocks[number].holders; });
    return cells;
  };
  const int acid = holders(solutions.acids());
  const int base = holders(solutions.bases());
  return acid > 0 && base > 0 && acid + base > bath.size / 2;
}

/// The solutes that have spread all through a bath, but are not yet even. Diffusion would take for
/// ever over the rest.
Mask all_but_even(const Solutions& solutions, const Bath& bath, Mask in_use) {
  constexpr int kWidestRatio = 4;
  constexpr int kUnseenTrace = 1 << 13;
  const bool swirled = is_swirled(solutions, bath);
  Mask found = 0;
  for_each_cell(in_use, [&](int number) {
    const Stock& stock = bath.stocks[number];
    const bool has_spread = stock.least >= stock.most / kWidestRatio ||
                            stock.most <= solutions[number].share / kUnseenTrace;
    if (stock.most - stock.least > 1 && (has_spread || (swirled && solutions[number].acidity != 0)))
      found |= bit(number);
  });
  return found;
}

bool has_acid_and_base(const Solutions& solutions, const Bath& bath) {
  const auto everywhere = [&](Mask kind) {
    bool found = false;
    for_each_cell(kind, [&](int number) {
      found = found || (bath.stocks[number].total > 0 && bath.stocks[number].least > 0);
    });
    return found;
  };
  return everywhere(solutions.acids()) && everywhere(solutions.bases());
}

/// Undoes what rounding has added to a bath, a unit to a cell.
void take_back(const Strip& world, const Bath& bath, int number, std::int64_t moved) {
  Amount* const beyond = world.grid.solute(number);
  for (auto run = bath.cells.begin(); moved != 0;
       run = std::next(run) != bath.cells.end() ? std::next(run) : bath.cells.begin()) {
    for_each_cell(run->cells, [&, first = run->segment.at](int x) {
      const int step = moved < 0                                               ? 1
                       : moved > 0 && world.grid.amount(first + x, number) > 0 ? -1
                                                                               : 0;
      beyond[first + x] += step;
      moved += step;
    });
  }
}

/// Brings each cell nearer to the mean, or right to it once no eye could tell.
void even_out(const Strip& world, const Bath& bath, int number) {
  constexpr int kPart = 32;
  constexpr int kUnseenShare = 64;
  const Solutions& solutions = world.materials.solutions();
  const int haste = solutions[number].acidity != 0 && is_swirled(solutions, bath) ? 4 : 1;
  const Stock& stock = bath.stocks[number];
  const bool ends = stock.most - stock.least <= std::max(stock.most / kUnseenShare, 4 * kPart);
  const auto mean = static_cast<Amount>(stock.total / bath.size);
  Amount* const beyond = world.grid.solute(number);
  // What rounding leaves over is handed on.
  std::int64_t spare = ends ? stock.total % bath.size : 0;
  std::int64_t moved = 0;
  for (const auto& [s, cells] : bath.cells) {
    for (const Group& group : world.census(s, cells)) {
      const Amount goal = mean - solutions.in_new(group.element, number);
      for_each_run(s, group.cells, [&](Index first, Index end) {
        for (Index i = first; i < end && ends; ++i) beyond[i] = goal + (spare-- > 0 ? 1 : 0);
        for (Index i = first; i < end && !ends; ++i) {
          const Amount part = (goal - beyond[i]) / kPart * haste;
          beyond[i] += part;
          moved += part;
        }
      });
    }
  }
  take_back(world, bath, number, moved);
}

Mask supersaturated(const Bath& bath) {
  Mask found = 0;
  for (int number = 0; number < kMaxSolutions; ++number) {
    if (bath.stocks[number].room < -bath.stocks[number].grain) found |= bit(number);
  }
  return found;
}

}  // namespace

SCREE_ANNEX(baths)
void Baths::update(Strip& world, const CellSet& seen) {
  const Solutions& solutions = world.materials.solutions();
  const Mask in_use = world.grid.solutions_in_use();
  // All are looked at before any is changed, so that one that sleeps would have done nothing.
  std::vector<Bath> busy;
  std::vector<Shoreline> membranes;
  std::vector<Segment> marked;
  CellRuns pending;
  world.for_each_row([&](int y) {
    world.for_each_segment(y, [&](const Segment& here) {
      for (Mask rest = solvents_in(world, here); (rest &= ~seen[here]) != 0;) {
        Bath bath = bath_at(world, seen, {here, bit(first_of(rest))}, pending);
        follow_shore(world, seen, bath);
        for (const SegmentCells& run : bath.cells) marked.push_back(run.segment);
        membranes.insert(membranes.end(), bath.membranes.begin(), bath.membranes.end());
        if (!bath.grains.empty() ||
            (supersaturated(bath) | all_but_even(solutions, bath, in_use)) != 0 ||
            has_acid_and_base(solutions, bath)) {
          busy.push_back(std::move(bath));
        }
      }
    });
  });
  for (const Segment& s : marked) seen[s] = 0;
  const auto place = [](const Bath& bath) {
    return bath.cells[0].segment.at + first_of(bath.cells[0].cells);
  };
  sort_all(busy, [&](const Bath& a, const Bath& b) { return place(a) < place(b); });

  for (const Bath& bath : busy) {
    const Mask which = all_but_even(solutions, bath, in_use);
    if (which == 0 && !has_acid_and_base(solutions, bath)) continue;
    for_each_cell(which, [&](int number) { even_out(world, bath, number); });
    for (const auto& [s, cells] : bath.cells) settle_solutes(world, s, cells);
  }
  for (const Bath& bath : busy) {
    for_each_cell(supersaturated(bath), [&](int number) { deposit_crystals(world, bath, number); });
    dissolve(world, bath);
  }
  seep_through(world, membranes);
}

}  // namespace scree::detail
