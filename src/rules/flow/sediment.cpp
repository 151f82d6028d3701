#include "rules/flow/sediment.h"

#include "grid/square_root.h"

namespace scree::detail {
namespace {

/// Of a grain half as dense again as the liquid, whose piles stand at 35 degrees.
constexpr int kSandLifting = kVelocityUnit / 4;
/// The chance that a far faster current lifts a grain in a step.
constexpr Chance kErosion = kCertain / 8;
/// A dry grain loses a part in so many of its speed in a step.
constexpr int kRubbing = 40;

/// Packed grains hold together, so it takes far more to float them than their own weight.
bool buoys(const Element& liquid, const Element& grain) {
  return liquid.density > grain.density * (grain.floats ? 1 : 2);
}

const Element& element_at(const Strip& strip, Point at) {
  return strip.materials.element(strip.element(at));
}

bool is_flowing_liquid(const Strip& strip, Point at) {
  return (strip.materials.traits(strip.element(at)) & kFlows) != 0;
}

/// Grains that no liquid parts rub on each other.
void rub(const Fluid& fluid, Index cell) {
  const Packed own = fluid.velocities[cell];
  const Packed under = fluid.velocities[cell + fluid.stride];
  const auto slowed = [](int speed, int other) {
    const int shared = (3 * speed + other) / 4;
    return shared - shared / kRubbing;
  };
  fluid.velocities[cell] =
      pack_velocity({slowed(right_of(own), right_of(under)), slowed(down_of(own), down_of(under))});
}

}  // namespace

int lifting_speed(const Element& grain, const Element& liquid) {
  const int excess = std::max(grain.density - liquid.density, 0) * 512 / flow_density(liquid);
  return kSandLifting * std::max(square_root(excess), 4) / 16 * grain.repose / 35;
}

Mask joining_grains(Strip& strip, const Segment& here, Mask grains) {
  const CellKey* const keys = strip.keys(here);
  const auto liquid = [&](Index offset) {
    return strip.kernels.of_class(keys + offset, kLiquidClass);
  };
  const Segment below = strip.shifted(here, 1);
  const Packed* const velocities = strip.grid.plane<Packed>(Plane::kVelocity);
  // Whatever lies on the flow goes with it, so a falling heap strikes the water as a whole.
  Mask joining = grains & nonzero(strip, velocities, below.at);
  if (const Mask afloat = grains & ~joining & liquid(strip.stride)) {
    joining |= afloat & flowing_liquid(strip, below) &
               (strip.falling(here) | strip.kernels.sinking(keys, keys + strip.stride).open);
  }
  // A rocket goes on its own way.
  if (joining != 0 && strip.present.any(kThrusts)) {
    joining &= ~strip.having(here, joining, kThrusts);
  }
  for_each_cell(grains & ~joining & liquid(-strip.stride), [&](int x) {
    const Point above = here.point(x) + Point{0, -1};
    if (is_flowing_liquid(strip, above) &&
        buoys(element_at(strip, above), element_at(strip, here.point(x)))) {
      joining |= bit(x);
    }
  });
  return joining;
}

void erode(const Fluid& fluid, const Segment& here, Mask bed) {
  Strip& world = fluid.world;
  for_each_cell(bed & world.liquid(world.shifted(here, -1)), [&](int x) {
    const Index cell = here.at + x;
    const Index above = cell - fluid.stride;
    // The liquid that touches the bed is caught in its steps.
    const Packed current =
        speed_of(fluid.velocities[above]) > speed_of(fluid.velocities[above - fluid.stride])
            ? fluid.velocities[above]
            : fluid.velocities[above - fluid.stride];
    const int lifting = lifting_speed(fluid.element_at(cell), fluid.element_at(above));
    const int excess = speed_of(current) - lifting;
    if (excess <= 0 || world.speeds[cell] != 0) return;
    const auto chance = static_cast<Chance>(std::int64_t{kErosion} * excess / (lifting + excess));
    if (!world.dice.happens(chance, Purpose::kErosion, cell)) return;
    fluid.velocities[cell] = current;
    world.move(here.point(x) + Point{0, -1}, here.point(x));
  });
}

void deposit(const Fluid& fluid, const Segment& here, Mask grains) {
  Strip& world = fluid.world;
  Mask settled = 0;
  for_each_cell(grains, [&](int x) {
    const Point at = here.point(x);
    const Index cell = world.index(at);
    if (fluid.velocities[cell + fluid.stride] != 0 && !is_liquid(world.key(at + Point{0, -1}))) {
      rub(fluid, cell);
    }
    if (yields(world.key(at + Point{0, 1})) || fluid.velocities[cell + fluid.stride] != 0) return;
    const Element& grain = fluid.element_at(cell);
    for (const Point side : {Point{0, -1}, Point{-1, 0}, Point{1, 0}}) {
      if (!is_flowing_liquid(world, at + side)) continue;
      const Element& liquid = element_at(world, at + side);
      if (buoys(liquid, grain) && side.y < 0) return;
      if (speed_of(fluid.velocities[world.index(at + side)]) > lifting_speed(grain, liquid)) return;
    }
    settled |= bit(x);
  });
  if (settled == 0) return;
  fill_cells(fluid.velocities, here, settled, Packed{});
  fill_cells(fluid.offsets, here, settled, Packed{});
  fill_cells(fluid.heads, here, settled, 0);
  world.mark_changed(here, settled, kMotion);
}

}  // namespace scree::detail
