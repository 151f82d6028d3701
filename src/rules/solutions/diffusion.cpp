#include "rules/solutions/diffusion.h"

#include <cstdlib>

#include "rules/lanes.h"
#include "rules/solutions/solutes.h"

namespace scree::detail {
namespace {

/// So much of a difference passes in a turn. A drop then spreads by about 2 cells in 30 steps,
/// which is slow enough for a current to draw it out.
constexpr int kDiffusionDivisor = 16 / kStepsToMix;
/// Nothing passes across a smaller difference, so that what is all but even comes to rest.
constexpr Amount kLeastGradient = 16;

/// Those of some changed cells of a solvent that have an acid and a base, or are the wrong element.
Mask unsettled(const Strip& strip, const Segment& s, Mask cells) {
  const Solutions& solutions = strip.materials.solutions();
  Mask found = 0;
  for (const Group& group : strip.census(s, cells)) {
    const ElementId solvent = solutions.solvent_of(group.element);
    Mask unclaimed = group.cells;
    Mask acid = 0;
    Mask base = 0;
    for_each_cell(strip.grid.solutions_in_use() & solutions.in(solvent), [&](int number) {
      const auto at_least = [&](Amount amount) {
        return strip.kernels.more_than(strip.grid.solute(number) + s.at,
                                       amount - solutions.in_new(group.element, number) - 1);
      };
      const Mask claimed = unclaimed & at_least(solutions.threshold(number));
      if (solutions[number].becomes != group.element) found |= claimed;
      unclaimed &= ~claimed;
      if (solutions[number].acidity != 0)
        (solutions[number].acidity > 0 ? acid : base) |= at_least(1);
    });
    found |= (group.cells & acid & base) | (solvent != group.element ? unclaimed : 0);
  }
  return found;
}

}  // namespace

void settle_solutes(Strip& strip, const Segment& s, Mask cells) {
  if (cells == 0) return;
  strip.mark_changed(s, cells, kChemistry | kWarmth);
  for_each_cell(unsettled(strip, s, cells),
                [&](int x) { hold(strip, s.point(x), strip.grid.solutes(s.at + x)); });
}

void diffuse_between(Strip& strip, Point at, Point other) {
  const Index first = strip.index(at);
  const Index second = strip.index(other);
  Solutes flows{};
  bool any = false;
  for_each_cell(strip.grid.solutions_in_use(), [&](int number) {
    const Amount gradient = strip.grid.amount(first, number) - strip.grid.amount(second, number);
    flows[number] = std::abs(gradient) < kLeastGradient ? 0 : gradient / kDiffusionDivisor;
    any = any || flows[number] != 0;
  });
  if (!any) return;
  Solutes ours = strip.grid.solutes(first);
  Solutes theirs = strip.grid.solutes(second);
  for (std::size_t number = 0; number < flows.size(); ++number) {
    ours[number] -= flows[number];
    theirs[number] += flows[number];
  }
  hold(strip, at, ours);
  hold(strip, other, theirs);
}

Mask diffuse_within(Strip& strip, const Segment& here, Mask cells, Point side) {
  const Index offset = strip.index(side);
  Mask changed = 0;
  for_each_cell(cells != 0 ? strip.grid.solutions_in_use() : 0, [&](int number) {
    Amount* const own = strip.grid.solute(number) + here.at;
    const Mask uneven = cells & (strip.kernels.exceeds(own, own + offset, kLeastGradient - 1) |
                                 strip.kernels.exceeds(own + offset, own, kLeastGradient - 1));
    if (uneven == 0) return;
    changed |= uneven;
    // The last cell's neighbour to the right is another segment's.
    const Index count = kSegmentWidth - side.x;
    std::array<Amount, kSegmentWidth> flows{};
    for_each_lane(0, count,
                  [&](Index i) { flows[i] = (own[i] - own[i + offset]) / kDiffusionDivisor; });
    strip.kernels.set_energy(flows.data(), ~uneven, 0);
    for_each_lane(0, count, [&](Index i) { own[i] -= flows[i]; });
    for_each_lane(0, count, [&](Index i) { own[i + offset] += flows[i]; });
  });
  settle_solutes(strip, here, changed | changed << side.x);
  if (side.y != 0) settle_solutes(strip, strip.shifted(here, side.y), changed);
  return changed;
}

}  // namespace scree::detail
