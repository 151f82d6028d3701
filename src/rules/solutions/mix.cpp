// What happens between neighbours: solutes diffuse, heavy solution sinks, ice thaws in it, and a
// crust gathers into crystals or is washed off.
#include <cstdlib>

#include "base/annex.h"
#include "rules/chemistry/transmute.h"
#include "rules/flow/patches.h"
#include "rules/prefetch.h"
#include "rules/rules.h"
#include "rules/solutions/baths.h"
#include "rules/solutions/diffusion.h"

namespace scree::detail {
namespace {

/// Ice melts in a solution that would still be liquid if the two were mixed, and that has heat to
/// spare. The new liquid owes its latent heat, and so chills all around it.
void thaw(Strip& strip, const Segment& here, Point at, Point ice) {
  constexpr Chance kThawChance = kCertain / 64 * kStepsToMix;
  constexpr Temperature kMargin = kDegree;
  const ElementId solvent = solvent_at(strip, at);
  const auto& melting = strip.materials.element(strip.element(ice)).when_hot;
  if (!melting || melting->into != solvent || is_air(strip.key(ice)) || strip.heat == nullptr)
    return;
  const Temperature freezing = strip.grid.thermal_at(at).coldest;
  if (temperature_at(strip, at) < freezing + kMargin ||
      std::min(temperature_at(strip, ice), melting->at - kMargin) <= (freezing + melting->at) / 2) {
    return;
  }
  strip.stay_awake(here);
  if (!strip.dice.happens(kThawChance, Purpose::kDissolve, strip.index(ice), 1)) return;
  become_phase(strip, ice, solvent);
  for_each_cell(strip.grid.solutions_in_use(), [&](int number) {
    const Amount half = strip.grid.amount(strip.index(at), number) / 2;
    add_solute(strip, at, number, -half);
    add_solute(strip, ice, number, half);
  });
}

/// `at` is a solvent and `other` is not.
void touch_other(Strip& strip, const Segment& here, Point at, Point other) {
  if (!strip.grid.bounds().contains(other)) return;
  const Mask own =
      strip.grid.solutions_in_use() & strip.materials.solutions().in(solvent_at(strip, at));
  for_each_cell(own, [&](int number) {
    const Amount crust = strip.grid.solute(number)[strip.index(other)];
    if (crust > 0)
      add_solute(strip, other, number, give_solute(strip, {&at, 1}, number, crust) - crust);
  });
  if (strip.key(other) != kEmptyKey) thaw(strip, here, at, other);
}

void meet_neighbour(Strip& strip, const Segment& here, Point at, Point other) {
  const ElementId ours = solvent_at(strip, at);
  const ElementId theirs = solvent_at(strip, other);
  if (ours == theirs) {
    if (ours != kEmpty) diffuse_between(strip, at, other);
    return;
  }
  if (ours != kEmpty) touch_other(strip, here, at, other);
  if (theirs != kEmpty) touch_other(strip, here, other, at);
}

/// Draws in the lesser crusts nearby, and makes a crystal of each whole cell's worth.
void gather_crust(Strip& strip, Point at, int number) {
  constexpr int kReach = 12;
  const Solution& solution = strip.materials.solutions()[number];
  Amount* const crusts = strip.grid.solute(number);
  const Index own = strip.index(at);
  if (crusts[own] <= 0 || solvent_at(strip, at) != kEmpty) return;
  if (const Point ground = ground_under(strip, at); ground != at) {
    add_solute(strip, ground, number, crusts[own]);
    return add_solute(strip, at, number, -crusts[own]);
  }
  if (!solution.crystals) return;
  const Rect around = intersect({at.x - kReach, at.y - 1, 2 * kReach + 1, 3}, strip.grid.bounds());
  for (Point other{0, around.y}; other.y < around.bottom(); ++other.y) {
    for (other.x = around.x; other.x < around.right() && crusts[own] < kWholeCell; ++other.x) {
      const Amount theirs = crusts[strip.index(other)];
      if (other == at || theirs <= 0 || theirs > crusts[own] || solvent_at(strip, other) != kEmpty)
        continue;
      add_solute(strip, other, number, -theirs);
      add_solute(strip, at, number, theirs);
    }
  }
  if (crusts[own] < kWholeCell - kTrace) return;
  // It may lie under a heap of those that it has given already.
  Point place = at;
  while (strip.element(place) == *solution.crystals || (place == at && !is_air(strip.key(place))))
    --place.y;
  for (const Point cell : {place, at + Point{-1, 0}, at + Point{1, 0}, at + Point{0, 1}}) {
    if (strip.key(cell) != kEmptyKey) continue;
    add_solute(strip, at, number, -kWholeCell);
    return crystallise(strip, cell, *solution.crystals, temperature_at(strip, at));
  }
  // What clears the top of a heap is too far off to wake it.
  if (place.y < at.y - 1) strip.stay_awake(strip.segment_at(at));
}

/// The columns down which heavy solution sinks. They wander with depth, and change now and then.
Mask fingers_in(const Strip& strip, const Segment& here) {
  constexpr int kRowsToBend = 3;
  constexpr std::uint64_t kStepsToChange = 256;
  const Dice dice(strip.grid.clock.seed, strip.grid.clock.steps / kStepsToChange);
  const Mask roots = dice.choose(kAllCells, kCertain / 5, Purpose::kDissolve, here.column);
  const int bend = std::abs(here.y / kRowsToBend % 6 - 3);
  return std::rotl(roots | roots << 1, bend);
}

/// The flow knows nothing of still liquid that has become top-heavy, and is too coarse for the
/// fingers in which a weak solution sinks.
void overturn(Strip& strip, const Segment& here, Mask under_unlike) {
  // Of `fine_density`.
  constexpr int kToSink = 2;
  constexpr int kToFlow = kGrades / 2;
  const Segment above = strip.shifted(here, -1);
  under_unlike &= fingers_in(strip, here) & ~strip.marks(here).moved & ~strip.marks(above).moved;
  Mask sinking = 0;
  Mask flowing = 0;
  for_each_cell(under_unlike, [&](int x) {
    const int excess = strip.grid.fine_density(above.at + x) - strip.grid.fine_density(here.at + x);
    if (excess >= kToSink) sinking |= bit(x);
    if (excess >= kToFlow) flowing |= bit(x);
  });
  if (sinking != 0) strip.move(above, 1, sinking);
  const Patches patches(strip.grid);
  if (flowing == 0 || !patches) return;
  patches.stir(strip, here, strip.having(here, flowing, kFlows), kLively);
}

void mix_in(Strip& strip, const Segment& here) {
  const Segment above = strip.shifted(here, -1);
  for (Mask rest = strip.grid.solutions_in_use(); rest != 0; rest &= rest - 1)
    prefetch(strip.grid.solute(first_of(rest)), coming(strip, here));
  prefetch(strip.planes.cells, coming(strip, here));
  const Mask wet = solvents_in(strip, here);
  if (wet != 0 && !Baths::is_due(strip.grid)) strip.stay_awake(here);
  if (strip.grid.solutions_in_use() == 0) return;
  for_each_cell(strip.grid.solutions_in_use(), [&](int number) {
    for_each_cell(nonzero(strip, strip.grid.solute(number), here.at) & ~wet,
                  [&](int x) { gather_crust(strip, here.point(x), number); });
  });
  const Mask wet_above = solvents_in(strip, above);
  const Mask wet_beyond = solvent_at(strip, here.point(kSegmentWidth)) != kEmpty ? kLeftmost : 0;
  const Mask wet_right = right_is(wet, wet_beyond);
  if ((wet | wet_above | wet_right) == 0) return;

  const Cell* const cells = strip.planes.cells + here.at;
  const Mask like_right = strip.kernels.same_element(cells, cells + 1);
  const Mask like_above = strip.kernels.same_element(cells, cells - strip.stride);
  diffuse_within(strip, here, wet & like_right & ~kRightmost, {1, 0});
  // Asked again, as that may have changed some elements.
  const Mask still_alike = strip.kernels.same_element(cells, cells - strip.stride);
  const Mask changed = diffuse_within(strip, here, wet & like_above & still_alike, {0, -1});
  for_each_cell((wet | wet_right) & (~like_right | kRightmost),
                [&](int x) { meet_neighbour(strip, here, here.point(x), here.point(x + 1)); });
  for_each_cell((wet | wet_above) & ~like_above,
                [&](int x) { meet_neighbour(strip, here, here.point(x), above.point(x)); });
  if (changed != 0) overturn(strip, here, changed);
}

}  // namespace

SCREE_ANNEX(mix)
void mix(Strip& strip) {
  const bool is_due = strip.grid.clock.steps % kStepsToMix == 0;
  strip.for_each_row([&](int y) {
    strip.for_each_segment(
        y, [&](const Segment& here) { is_due ? mix_in(strip, here) : strip.stay_awake(here); });
  });
}

}  // namespace scree::detail
