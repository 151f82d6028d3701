#include "rules/gas/oxygen.h"

namespace scree::detail {

bool is_smothered(const Strip& strip, Point fuel) {
  const ElementId flame = strip.materials.element(strip.element(fuel)).burns_into;
  if (!strip.grid.has_spaces() || (strip.materials.traits(flame) & kNeedsAir) == 0) return false;
  bool spent = false;
  for (const Point side : kSidesOfCell) {
    // Other strips are at work to the sides, but none is above or below.
    const int reach = side.x != 0 ? kMaxDispersion : kMaxWorldSide;
    Point at = fuel;
    for (int cells = 0; cells <= reach && strip.grid.bounds().contains(at); ++cells) {
      if (strip.grid.label(at) != 0 || is_air(strip.key(at))) {
        if (richness_at(strip, at) > 0) return false;
        spent = true;
        break;
      }
      if (strip.key(at) == kFixedKey && (strip.grid.traits(at) & kFlammable) == 0 && cells > 0)
        break;
      at = at + side;
    }
  }
  return spent;
}

}  // namespace scree::detail
