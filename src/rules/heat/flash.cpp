// When the pressure falls, all of a hot liquid is past its boiling point, but no cell has the heat
// to boil by itself. So each passes what it has to spare to the next, until one has enough.
#include "rules/heat/heat.h"

namespace scree::detail {

void flash(Strip& strip, const Segment& here, Group group, const Thermal& thermal) {
  Energy* const heat = strip.heat + here.at;
  const Energy boiling = thermal.energy(thermal.hottest);
  const auto is_partway = [&](Index offset) {
    return strip.kernels.more_than(heat + offset, boiling) &
           ~strip.kernels.more_than(heat + offset, thermal.most_energy);
  };
  Mask cells = group.cells & strip.kernels.more_than(heat, boiling);
  if (cells == 0) return;
  const auto pass = [&](Mask from, Index offset) {
    from &= is_partway(0) & is_partway(offset) & strip.of_element(here.at + offset, group.element);
    for_each_cell(from, [&](int x) {
      if (heat[x] <= thermal.most_energy)
        heat[x + offset] += std::exchange(heat[x], boiling) - boiling;
    });
    return from;
  };
  const Mask raised = pass(cells, -strip.stride);
  note_warming(strip, strip.shifted(here, -1), raised);
  // Along a hot floor, each cell is to boil in its own time.
  const bool is_thin =
      thermal.hottest < strip.materials.thermal(group.element).hottest - 10 * kDegree;
  cells &= ~raised;
  const Mask passed = is_thin ? pass(cells & cells >> 1, 1) : 0;
  note_warming(strip, here, raised | passed | passed << 1);
}

}  // namespace scree::detail
