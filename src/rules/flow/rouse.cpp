// Sets still liquid flowing where it is out of balance, and takes grains into the flow.
#include "rules/flow/sealed_air.h"
#include "rules/flow/sediment.h"
#include "rules/flow/stages.h"
#include "rules/motion/nozzle.h"

namespace scree::detail {
namespace {

/// In cells of the liquid: the pressure that it can hold against the open air without flowing.
constexpr int kHeldHead = 2;

/// Turns the speed of what was falling or flying into velocity.
void take_up_speed(Strip& strip, const Segment& here, Mask cells) {
  auto* const velocities = strip.grid.plane<Packed>(Plane::kVelocity);
  auto* const drifts = strip.grid.plane<Drift>(Plane::kDrift);
  for_each_cell(cells, [&](int x) {
    velocities[here.at + x] = pack_velocity(strip.grid.velocity(here.point(x)));
    strip.speeds[here.at + x] = 0;
    if (drifts != nullptr) drifts[here.at + x] = 0;
  });
  if (cells != 0) strip.mark_changed(here, cells, kMotion);
}

/// Those of some still liquid cells that cannot stay so.
Mask out_of_balance(const Strip& strip, const Segment& here, Mask liquid) {
  const Head* const heads = strip.grid.plane<Head>(Plane::kHead);
  const CellKey* const keys = strip.keys(here);
  const Mask air_above = strip.air(strip.shifted(here, -1));
  Mask found = strip.kernels.sinking(keys, keys + strip.stride).open;
  found &= strip.air(strip.shifted(here, 1)) | flowing_liquid(strip, strip.shifted(here, 1));
  if (strip.grid.solutions_in_use() != 0) {
    // A key goes by the element, whatever is dissolved in it.
    for_each_cell(found & strip.liquid(strip.shifted(here, 1)), [&](int x) {
      if (strip.grid.density(here.at + x) <= strip.grid.density(here.at + x + strip.stride))
        found &= ~bit(x);
    });
  }
  Mask hanging = 0;
  if (strip.materials.uses_pressure()) {
    for_each_cell(liquid & found,
                  [&](int x) { hanging |= has_meniscus(strip, here.point(x)) ? bit(x) : 0; });
  }
  // What has just been put here has no pressure yet. On a surface it needs none.
  const Mask fresh = ~nonzero(strip, heads, here.at);
  found = (found & ~hanging) | (fresh & ~air_above);

  for (const Point side : kSidesOfCell) {
    const CellKey* const beyond = keys + strip.index(side);
    Mask open = side.y > 0 ? hanging : strip.kernels.of_key(beyond, kEmptyKey);
    if (side.y < 0)
      open |= pressing_gas(strip, strip.shifted(here, -1), liquid & air_above & ~open);
    for_each_cell(liquid & ~(found | fresh) & open, [&](int x) {
      const int weight = flow_density(strip.grid.density(here.at + x));
      if (!balances_air(strip.grid, here.point(x) + side, heads[here.at + x],
                        kHeldHead * weight * kHeadUnit))
        found |= bit(x);
    });
  }
  return liquid & found;
}

void rouse_in(Strip& strip, const Patches& patches, const Segment& here) {
  const Classes classes = strip.classes(here);
  const Mask powder = classes.powder();
  if ((classes.liquid | powder | classes.gas) == 0) return;
  const Mask liquid = classes.liquid != 0 ? flowing_liquid(strip, here) : 0;
  const Packed* const velocities = strip.grid.plane<Packed>(Plane::kVelocity);
  const Mask moving = powder != 0 ? powder & nonzero(strip, velocities, here.at) : 0;
  const Mask joining = powder != moving ? joining_grains(strip, here, powder & ~moving) : 0;
  if ((liquid | moving | joining) != 0) {
    const Mask thrown = ((liquid | moving) & strip.falling(here)) | joining;
    take_up_speed(strip, here, thrown);
    patches.stir(strip, here, thrown, kLively);
  }
  const Mask still = (liquid | moving | classes.gas) & ~patches.flowing(here);
  if (still == 0) return;
  Mask roused = still & nonzero(strip, velocities, here.at);
  if ((still & liquid) != 0) roused |= out_of_balance(strip, here, still & liquid);
  patches.stir(strip, here, roused, kLively);
}

}  // namespace

void rouse(Strip& strip) {
  const Patches patches(strip.grid);
  strip.for_each_row([&](int y) {
    strip.for_each_segment(y, [&](const Segment& here) { rouse_in(strip, patches, here); });
  });
}

}  // namespace scree::detail
