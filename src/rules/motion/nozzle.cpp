#include "rules/motion/nozzle.h"

namespace scree::detail {

bool is_nozzle(const Strip& strip, Point at, Point outward) {
  const Index cell = strip.index(at);
  const Index out = strip.index(outward);
  const Index across = strip.index({outward.y != 0 ? 1 : 0, outward.y != 0 ? 0 : 1});
  const CellKey* const keys = strip.planes.keys;
  const ElementId element = strip.element(at);
  const auto filled = [&](Index i) { return element_of(strip.planes.cells[i]) == element; };
  if ((strip.materials.traits(element) & kLevels) == 0 || strip.speeds[cell] != 0 ||
      !is_air(keys[cell + out]) || !filled(cell - out)) {
    return false;
  }

  int width = 1;
  Index first = cell - across;
  Index last = cell + across;
  for (; width <= kWidestNozzle && filled(first); ++width) first -= across;
  if (keys[first] != kFixedKey) return false;
  for (; width <= kWidestNozzle && filled(last); ++width) last += across;
  if (keys[last] != kFixedKey || width > kWidestNozzle) return false;

  // Gas within a pipe is a bubble, and rises like any other.
  const bool mouth = keys[first + out] != kFixedKey || keys[last + out] != kFixedKey;
  return mouth || keys[cell + out] == kEmptyKey;
}

bool has_meniscus(const Strip& strip, Point at) {
  if (!strip.materials.uses_pressure() || !is_air(strip.key(at + kDown))) return false;
  Point left = at;
  Point right = at;
  const auto wet = [&](Point cell) {
    return right.x - left.x <= kWidestStraw + 1 && is_liquid(strip.key(cell + Point{0, -1})) &&
           strip.key(cell) != kFixedKey;
  };
  while (wet(left)) --left.x;
  while (wet(right)) ++right.x;
  return strip.key(left) == kFixedKey && strip.key(right) == kFixedKey &&
         right.x - left.x <= kWidestStraw + 1;
}

Mask submerged(const Strip& strip, const Segment& here, Mask cells) {
  const Segment above = strip.shifted(here, -1);
  if (cells != 0) cells &= strip.liquid(above) & ~strip.falling(above);
  if (cells == 0) return 0;
  const Cell* const row = strip.planes.cells + here.at;
  return strip.levelling(here, cells & strip.kernels.same_element(row, row - strip.stride));
}

Mask nozzles(const Strip& strip, const Segment& here, Mask cells, Point outward) {
  Mask found = 0;
  for_each_cell(cells, [&](int x) {
    if (is_nozzle(strip, here.point(x), outward)) found |= bit(x);
  });
  return found;
}

}  // namespace scree::detail
