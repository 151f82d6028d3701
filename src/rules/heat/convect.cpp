// A fluid trades places with colder fluid of its own kind: above it, or along the top of its body.
#include "rules/heat/heat.h"
#include "rules/viscosity.h"

namespace scree::detail {
namespace {

/// How much hotter than the other a fluid must be to take its place.
constexpr Temperature kBuoyantDifference = kDegree;
/// In cells a step.
constexpr int kSpread = 8;

/// Those of a group that are hotter than more of the same, `offset` away.
Mask buoyant(const Strip& strip, const Segment& here, Group group, Index offset) {
  const Thermal& thermal = strip.materials.thermal(group.element);
  const Energy* const heat = strip.heat + here.at;
  Mask cells = group.cells & strip.of_element(here.at + offset, group.element);
  // The border's cells read as empty.
  if (group.element == kEmpty) cells &= strip.kernels.of_key(strip.keys(here) + offset, kEmptyKey);
  if (cells != 0)
    cells &= strip.kernels.exceeds(heat, heat + offset, thermal.energy(kBuoyantDifference));
  if (cells == 0) return 0;
  // What has begun to boil or freeze stays where it is. Else a whole pot would fill with latent
  // heat, and then flash to vapour at once.
  return cells & ~strip.kernels.beyond(heat, 0, thermal.energy(thermal.hottest)).high &
         ~strip.kernels.beyond(heat + offset, thermal.energy(thermal.coldest), 0).low;
}

void rise_through(Strip& strip, const Segment& here, Group group, std::uint64_t roll) {
  const Mask straight = buoyant(strip, here, group, -strip.stride);
  if (straight == 0) return;
  strip.stay_awake(here);
  // It strays to either side on its way, so that a plume widens.
  const int side = below(strip.dice.roll(Purpose::kConvect, here.at, 1), 3) - 1;
  group.cells = straight & roll;
  Mask rising = side == 0 ? group.cells : buoyant(strip, here, group, side - strip.stride);
  const Segment above = strip.shifted(here, -1);
  const Mask moved = strip.marks(above).moved;
  rising &= ~(side == 0  ? moved
              : side < 0 ? left_is(moved, strip.marks(above, -1).moved)
                         : right_is(moved, strip.marks(above, 1).moved));
  rising &= ~sticking(strip, here, here, rising);
  if (rising == 0) return;
  if (side == 0) return strip.move(here, -1, rising);
  strip.move(here, -1, side < 0 ? Fan{.left = rising} : Fan{.right = rising});
}

void spread_along_top(Strip& strip, const Segment& here, Group group, std::uint64_t roll) {
  group.cells &= ~strip.of_element(here.at - strip.stride, group.element);
  if (group.cells == 0) return;
  const Mask left = buoyant(strip, here, group, -1);
  const Mask right = buoyant(strip, here, group, 1);
  if ((left | right) == 0) return;
  strip.stay_awake(here);
  const int side = (strip.dice.roll(Purpose::kConvect, here.at, 2) & 1) != 0 ? 1 : -1;
  const Mask spreading = (side < 0 ? left : right) & roll;
  strip.for_each_unmoved(here, spreading & ~sticking(strip, here, here, spreading),
                         [&](Point from) {
                           Point to = from;
                           for (int i = 0; i < kSpread; ++i) {
                             const Point next{to.x + side, to.y};
                             if (strip.element(next) != group.element ||
                                 strip.heat[strip.index(next)] >= strip.heat[strip.index(from)])
                               break;
                             to = next;
                           }
                           if (to != from) strip.move(from, to);
                         });
}

}  // namespace

void convect(Strip& strip, const Segment& here, Group group) {
  group.cells &= ~strip.marks(here).moved;
  const std::uint64_t roll = strip.dice.roll(Purpose::kConvect, here.at);
  if (is_liquid(strip.materials.key(group.element))) {
    spread_along_top(strip, here, group, roll);
    group.cells &= ~strip.marks(here).moved;
  }
  rise_through(strip, here, group, roll);
}

}  // namespace scree::detail
