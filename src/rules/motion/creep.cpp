// Shallow powders and levelling liquids move along a row only to go over the brink of a drop, so
// each move leads downhill and they come to rest.
#include "rules/motion/falling.h"
#include "rules/motion/nozzle.h"
#include "rules/motion/viscosity.h"

namespace scree::detail {
namespace {

/// How far away the nearest drop lies, or 0 if none is within reach.
int distance_to_drop(const Strip& strip, Point from, int direction, int reach) {
  for (int distance = 1; distance <= reach; ++distance) {
    const int x = from.x + direction * distance;
    if (!strip.can_enter(from, {x, from.y})) break;
    if (strip.can_enter(from, {x, from.y + 1})) return distance;
  }
  return 0;
}

void creep_one(Strip& strip, const Segment& here, Point from, int reach) {
  int direction = (strip.dice.roll(Purpose::kSlide, strip.index(from)) & 1) != 0 ? 1 : -1;
  int distance = distance_to_drop(strip, from, direction, reach);
  if (distance == 0) {
    direction = -direction;
    distance = distance_to_drop(strip, from, direction, reach);
  }
  if (distance == 0 || sticking(strip, here, here, bit(Strip::cell_of(from))) != 0) return;
  strip.move(from, {from.x + direction * distance, from.y + 1});
}

}  // namespace

Mask creep(Strip& strip, const Segment& here, Mask blocked) {
  // What waits for a fluid under it to give way is not on a slope.
  const Classes bed = strip.classes(strip.shifted(here, 1));
  const Mask powder = strip.powder(here);
  blocked &= ~(powder & ~(bed.fixed | bed.powder()));
  for (const Group& group : strip.census(here, blocked)) {
    const Traits traits = strip.materials.traits(group.element);
    if ((traits & (kShallow | kLevels)) == 0) continue;
    blocked &= ~group.cells;
    const Element& element = strip.materials.element(group.element);
    const bool levels = (traits & kLevels) != 0;
    const int reach = levels ? element.dispersion : terrace_width(element.repose, here.y);
    if (reach < 2) continue;
    const Mask free = group.cells & ~(levels ? submerged(strip, here, group.cells) : 0);
    strip.for_each_unmoved(here, free, [&](Point at) { creep_one(strip, here, at, reach); });
  }
  return blocked;
}

}  // namespace scree::detail
