// Sap rises from the soil, and each cell of a plant has a little less than its best neighbour. That
// gives a plant its size, and has all of it wilt when it is cut from its root.
#include "rules/chemistry/transmute.h"
#include "rules/life/light.h"
#include "rules/machines/acts.h"

namespace scree::detail {
namespace {

/// A whole column of segments has its turn at once, so that sap rises through it in one sweep.
constexpr int kStepsBetweenTurns = 16;
/// In a turn. A plant then lasts ten seconds without sap, and half a minute without light.
constexpr int kWearOfThirst = 7;
constexpr int kWearOfDarkness = 9;
constexpr int kTurnsBetweenLooks = 4;
constexpr int kShadeOfLeaf = 40;

int sap_at(const Strip& strip, Point at, const Growth& growth) {
  // Corners cost more, and each place has its own luck, so that a crown is round and ragged.
  const auto luck = static_cast<int>(Dice(0, 0).roll(Purpose::kGrowth, strip.index(at)) % 8);
  const int draws = growth.draws + growth.draws * luck / 12;
  int sap = 0;
  for (const Point step : kHeadings) {
    const Cell cell = strip.planes.cells[strip.index(at + step)];
    if (is_selected(growth.soil, element_of(cell))) return kMaxSap + 1 - growth.draws;
    if ((strip.materials.traits(element_of(cell)) & kGrows) == 0 ||
        !(growth.fed_by.empty() || growth.fed_by[element_of(cell)]))
      continue;
    sap = std::max(sap, vigour_of(cell).sap - (step.x != 0 && step.y != 0 ? draws * 3 / 2 : draws));
  }
  return sap;
}

void bear(Strip& strip, Point at, const Growth& growth, std::uint64_t roll) {
  const Point side = kSidesOfCell[roll >> 62];
  if (growth.bears && roll % kCertain < growth.chance) {
    const Point to = at + (growth.upright ? kHeadings[0] : side);
    const auto& child = strip.materials.element(*growth.bears).grows;
    if (strip.grid.bounds().contains(to) && strip.element(to) == growth.in &&
        (!child || (sap_at(strip, to, *child) > 0 && is_lit(strip, to, kShadeOfLeaf))))
      return transmute(strip, to, *growth.bears);
  }
  if (growth.fruit && (roll >> 16) % kCertain < growth.fruit_chance && side.y >= 0 &&
      strip.key(at + side) == kEmptyKey && is_lit(strip, at, kShadeOfLeaf))
    transmute(strip, at + side, *growth.fruit);
}

void take_turn(Strip& strip, Point at, const Growth& growth) {
  Cell& cell = strip.planes.cells[strip.index(at)];
  const std::uint64_t roll = strip.dice.roll(Purpose::kGrowth, strip.index(at));
  Vigour vigour{sap_at(strip, at, growth), vigour_of(cell).wear};
  if (growth.lifespan > 0) {
    vigour.wear +=
        (Vigour::kWorn * kStepsBetweenTurns + below(roll, growth.lifespan)) / growth.lifespan;
  } else {
    vigour.wear = std::max(vigour.wear - 1, 0);
  }
  if (vigour.sap == 0) {
    vigour.wear += static_cast<int>(roll % (2 * kWearOfThirst + 1));
  } else if (growth.needs_light && (roll >> 8) % kTurnsBetweenLooks == 0 &&
             !is_lit(strip, at, kShadeOfLeaf)) {
    vigour.wear += kWearOfDarkness + (growth.lifespan > 0 ? 0 : kTurnsBetweenLooks);
  }
  if (vigour.wear > Vigour::kWorn) return transmute(strip, at, growth.wilts_into);
  if (vigour_of(cell).sap != vigour.sap) strip.mark_changed(at, kChemistry);
  if (state_of(cell) != vigour.state()) strip.touch(strip.segment_at(at));
  cell = with_state(cell, vigour.state());
  if (vigour.sap > 0)
    bear(strip, at, growth, strip.dice.roll(Purpose::kGrowth, strip.index(at), 1));
}

/// What was painted is only scenery, unless it is a perennial on its soil, or on one that is.
bool is_alive(const Strip& strip, Point at, const Growth& growth) {
  const auto is_soil = [&](Point side) {
    const Cell other = strip.planes.cells[strip.index(at + side)];
    return is_selected(growth.soil, element_of(other)) ||
           (side.y > 0 && element_of(other) == strip.element(at) &&
            vigour_of(other).sap > growth.draws * 3);
  };
  return state_of(strip.planes.cells[strip.index(at)]) != 0 ||
         (growth.lifespan == 0 && std::any_of(kSidesOfCell.begin(), kSidesOfCell.end(), is_soil));
}

}  // namespace

void grow(Strip& strip, const Segment& here, Group group) {
  const Growth& growth = *strip.materials.element(group.element).grows;
  const bool is_due = (strip.grid.clock.steps + here.column) % kStepsBetweenTurns == 0;
  for (Mask left = group.cells; left != 0; left &= left - 1) {
    const Point at = here.point(first_of(left));
    if (strip.element(at) != group.element || !is_alive(strip, at, growth)) continue;
    strip.stay_awake(here);
    if (!is_due) return;
    take_turn(strip, at, growth);
  }
}

}  // namespace scree::detail
