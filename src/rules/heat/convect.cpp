// A fluid trades places with colder fluid of its own kind: above it, or for a liquid beside it.
#include <bit>

#include "rules/flow/patches.h"
#include "rules/heat/heat.h"
#include "rules/motion/viscosity.h"

namespace scree::detail {
namespace {

/// How much hotter than the other a fluid must be to take its place.
constexpr Temperature kBuoyantDifference = kDegree;
constexpr Temperature kPlumeDifference = 30 * kDegree;
constexpr Chance kSlowChance = kCertain / 16;
/// In cells.
constexpr int kSpread = 8;

struct Parcel : Group {
  const Thermal& thermal;
};

/// Those of a group that are hotter than more of the same, `offset` away.
Mask buoyant(const Strip& strip, const Segment& here, const Parcel& group, Index offset,
             Temperature difference = kBuoyantDifference) {
  const Thermal& thermal = group.thermal;
  const Energy* const heat = strip.heat + here.at;
  Mask cells = group.cells & strip.of_element(here.at + offset, group.element);
  // The border's cells read as empty.
  if (group.element == kEmpty) cells &= strip.kernels.of_key(strip.keys(here) + offset, kEmptyKey);
  if (cells != 0) cells &= strip.kernels.exceeds(heat, heat + offset, thermal.energy(difference));
  if (cells == 0) return 0;
  // What has begun to boil or freeze stays where it is. Else a whole pot would fill with latent
  // heat, and then flash to vapour at once.
  return cells & ~strip.kernels.more_than(heat, thermal.energy(thermal.hottest)) &
         strip.kernels.more_than(heat + offset, thermal.energy(thermal.coldest) - 1);
}

void rise_through(Strip& strip, const Segment& here, Parcel group, std::uint64_t roll) {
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

/// It need not keep itself awake: while there is such a difference, conduction does.
void spread_sideways(Strip& strip, const Segment& here, Parcel group, std::uint64_t roll) {
  const std::uint64_t turn = strip.dice.roll(Purpose::kConvect, here.at, 2);
  if ((turn & 6) != 0 || group.thermal.conductance == 0) return;
  const int side = (turn & 1) != 0 ? 1 : -1;
  group.cells &= roll;
  Mask spreading = buoyant(strip, here, group, Index{side} * kSpread);
  spreading &= ~sticking(strip, here, here, spreading);
  strip.for_each_unmoved(here, spreading, [&](Point from) {
    for (int cells = 1; cells <= kSpread; ++cells) {
      if (strip.element({from.x + side * cells, from.y}) != group.element) return;
    }
    strip.move(from, {from.x + side * kSpread, from.y});
  });
}

}  // namespace

void convect(Strip& strip, const Segment& here, Group cells, const Thermal& thermal) {
  Parcel group{cells, thermal};
  group.cells &= ~strip.marks(here).moved;
  const std::uint64_t roll = strip.dice.roll(Purpose::kConvect, here.at);
  if (const Patches patches(strip.grid);
      patches && (strip.materials.traits(group.element) & kFlows) != 0) {
    // The flow carries heat itself. It needs help to get a thin, hot layer off the bottom, and a
    // little wherever it is too slow to move whole cells.
    const Mask unstable = buoyant(strip, here, group, -strip.stride);
    if (unstable == 0) return;
    patches.stir(strip, here, unstable, kSettling);
    strip.stay_awake(here);
    group.cells = buoyant(strip, here, group, -strip.stride, kPlumeDifference) |
                  strip.dice.choose(unstable & ~patches.lively(here), kSlowChance,
                                    Purpose::kConvect, ~here.at);
  } else if (is_liquid(strip.materials.key(group.element))) {
    spread_sideways(strip, here, group, std::rotl(roll, 17));
    group.cells &= ~strip.marks(here).moved;
  }
  rise_through(strip, here, group, roll | std::rotl(roll, 31));
}

}  // namespace scree::detail
