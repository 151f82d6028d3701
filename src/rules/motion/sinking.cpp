#include "rules/motion/sinking.h"

namespace scree::detail {

Mask settle_ties(const Strip& strip, const Segment& here, Index offset, Mask cells) {
  if (cells == 0) return 0;
  const Cell* const mine = strip.planes.cells + here.at;
  const Classes there = strip.kernels.classes(strip.keys(here) + offset);
  cells &= (there.gas | there.liquid) & ~strip.kernels.same_element(mine, mine + offset);

  const auto density = [&](Cell cell) { return strip.materials.element(element_of(cell)).density; };
  Mask heavier = 0;
  for_each_cell(cells, [&](int x) {
    if (falls(strip.keys(here)[x]) && density(mine[x]) > density(mine[x + offset])) {
      heavier |= bit(x);
    }
  });
  return heavier;
}

}  // namespace scree::detail
