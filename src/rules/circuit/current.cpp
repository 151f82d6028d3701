#include "rules/circuit/current.h"

#include "rules/chemistry/transmute.h"

namespace scree::detail {
namespace {

/// Those of `among` that give current to the neighbour in a direction.
Mask giving(const Strip& strip, const Segment& s, Mask among, Point direction, bool wires) {
  if (among != 0) among &= strip.inside(s);
  if (among == 0) return 0;
  Mask sources = 0;
  Mask if_charged = 0;
  for (const Group& group : strip.census(s, among & ~strip.empty(s))) {
    const Traits traits = strip.materials.traits(group.element);
    const auto& gate = strip.materials.element(group.element).gate;
    if ((traits & kSupplies) != 0) sources |= group.cells;
    if (gate) {
      if_charged |= pointing(strip, s.at, group.cells, gate->toward, direction);
    } else if (wires && (traits & kConducts) != 0) {
      if_charged |= group.cells;
    }
  }
  return sources | (if_charged != 0 ? if_charged & charged(strip, s) : 0);
}

}  // namespace

Mask given(const Strip& strip, const Segment& here, Mask cells, Point direction, bool wires) {
  const auto from = [&](int columns, int rows, Mask among) {
    const Segment there = strip.segment(here.column + columns, here.y + rows);
    return giving(strip, there, among, direction, wires);
  };
  constexpr int kLast = kSegmentWidth - 1;
  if (direction.x > 0) return left_is(from(0, 0, cells >> 1), from(-1, 0, cells << kLast));
  if (direction.x < 0) return right_is(from(0, 0, cells << 1), from(1, 0, cells >> kLast));
  return from(0, -direction.y, cells);
}

void answer_current(Strip& strip, const Segment& here, Group group) {
  const Element& element = strip.materials.element(group.element);
  const bool conducts = (strip.materials.traits(group.element) & (kConducts | kGates)) != 0;
  Mask powered = conducts ? charged(strip, here) : 0;
  if (!conducts && strip.present.any(kElectric)) {
    for (const Point side : kSidesOfCell) powered |= given(strip, here, group.cells, side, true);
  }
  const auto turn = [&](Mask cells, std::optional<ElementId> into, int state) {
    if (!into || *into == group.element) return;
    for_each_cell(group.cells & cells, [&](int x) {
      reshape(strip, here.point(x), *into);
      // So that the current through it does not falter.
      Cell& cell = strip.planes.cells[here.at + x];
      if (conducts && (strip.materials.traits(*into) & (kConducts | kGates)) != 0) {
        cell = with_state(cell, state);
      }
    });
  };
  turn(powered, element.when_powered, kCharged);
  turn(~powered, element.when_unpowered, 0);
}

}  // namespace scree::detail
