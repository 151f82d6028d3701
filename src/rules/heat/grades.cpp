// Which cells of a solution take heat alike.
#include "rules/heat/heat.h"

namespace scree::detail {

Mask graded_alike(const Strip& strip, const Segment& s, Group group) {
  const Solutions& solutions = strip.materials.solutions();
  const int first = first_of(group.cells);
  for_each_cell(strip.grid.solutions_in_use(), [&](int number) {
    const Amount* const beyond = strip.grid.solute(number) + s.at;
    const Amount own = solutions.in_new(group.element, number);
    const int grade = solutions.grade(number, own + beyond[first]);
    const auto at_least = [&](std::int64_t wanted) {
      const std::int64_t amount = solutions.least_of_grade(number, wanted);
      return amount > solutions.strongest(number)
                 ? 0
                 : strip.kernels.more_than(beyond, static_cast<Amount>(amount) - own - 1);
    };
    group.cells &= at_least(grade) & ~at_least(grade + 1);
  });
  return group.cells | bit(first);
}

Mask safely_liquid(const Strip& strip, const Segment& s, Group group) {
  const Solutions& solutions = strip.materials.solutions();
  const auto [coldest, hottest] = solutions.safe_range(solutions.solvent_of(group.element));
  const Thermal& thermal = strip.materials.thermal(group.element);
  const Energy* const heat = strip.heat + s.at;
  return strip.kernels.more_than(heat, thermal.energy(coldest)) &
         ~strip.kernels.more_than(heat, thermal.energy(hottest));
}

}  // namespace scree::detail
