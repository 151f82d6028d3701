// One cell of liquid runs off too slowly to keep a spring clear, so a spring wells up through a
// few.
#include "rules/chemistry/transmute.h"
#include "rules/flow/stages.h"

namespace scree::detail {
namespace {

/// In cells: the deepest that a spring makes its pool. A thick liquid needs more to run off.
int deepest_pool(const Element& liquid) {
  return 4 + static_cast<int>(8 * liquid.viscosity / kCertain);
}

void well_up_at(const Fluid& fluid, Point spring) {
  Strip& world = fluid.world;
  const Element& element = fluid.element_at(world.index(spring));
  const Element& liquid = world.materials.element(element.emits);
  if (world.grid.facing(spring) != 0 || !liquid.flows) return;
  Point top{spring.x, spring.y - 1};
  while (spring.y - top.y < deepest_pool(liquid) && world.element(top) == element.emits) --top.y;
  if (top.y < spring.y - 1 && world.key(top) == kEmptyKey &&
      world.dice.happens(element.emit_chance, Purpose::kFlow, world.index(spring), 3)) {
    transmute(world, top, element.emits);
  }
}

}  // namespace

void well_up(const Fluid& fluid) {
  const Strip& world = fluid.world;
  if (!world.present.any(kEmits)) return;
  fluid.for_each_segment([&](const Segment& s) {
    const Mask covered = fluid.region.members[world.shifted(s, -1)] & ~fluid.region.members[s];
    if (covered == 0) return;
    for_each_cell(world.having(s, covered, kEmits), [&](int x) { well_up_at(fluid, s.point(x)); });
  });
}

}  // namespace scree::detail
