// The flow is followed no finer than a cell, so by itself a lone grain, drop or bubble would hardly
// move through the liquid around it. Here each slips by, at a pace set by their densities.
#include "grid/square_root.h"
#include "rules/flow/sealed_air.h"
#include "rules/flow/sediment.h"
#include "rules/flow/stages.h"
#include "rules/motion/nozzle.h"

namespace scree::detail {
namespace {

/// The chance of a slip where one is twice as dense as the other.
constexpr Chance kGrainSlip = kCertain / 2;
constexpr Chance kDropSlip = kCertain * 2 / 5;
/// Two bodies of fluid only need unsettling, and then the flow turns them over. More would grind
/// a falling blob to dust.
constexpr Chance kBodiesSlipLess = 24;
/// A bubble keeps to one side for so many rows, out of step with those further along.
constexpr int kWobbleRows = 5;
/// In cells along a ceiling.
constexpr int kCreepReach = 12;
constexpr int kDripSpeed = kVelocityUnit / 16;
constexpr Chance kDripChance = kCertain / 16;

Chance slip_chance(const Element& heavy, const Element& light, int excess, Packed current) {
  const bool grain_sinks = heavy.info.movement == Movement::kPowder;
  const Element& medium = light.info.movement == Movement::kLiquid ? light : heavy;
  const int contrast = square_root(std::int64_t{excess} * 65536 / flow_density(medium));
  std::int64_t chance = std::int64_t{grain_sinks ? kGrainSlip : kDropSlip} * contrast / 256;
  chance = std::min<std::int64_t>(chance, kCertain) * (kCertain - medium.viscosity) / kCertain;
  if (!grain_sinks) return static_cast<Chance>(chance);
  // The eddies of a fast current keep a grain up.
  const int lifting = lifting_speed(heavy, light);
  const int sideways = std::abs(right_of(current));
  return static_cast<Chance>(chance * lifting * lifting /
                             (lifting * lifting + sideways * sideways));
}

void slip(const Fluid& fluid, const Patches& patches, Point from) {
  Strip& world = fluid.world;
  Point to = from + Point{0, 1};
  const Index cell = world.index(from);
  const Element& heavy = fluid.element_at(cell);
  const Element& light = fluid.element_at(world.index(to));
  const bool wet = heavy.flows || light.flows;
  const int excess = world.grid.density(from) - world.grid.density(to);
  if (!wet || excess <= 0 || world.was_pushed(from) || world.was_pushed(to)) {
    return;
  }
  patches.stir(world, world.segment_at(from), bit(Strip::cell_of(from)), kSettling);
  Chance chance = slip_chance(heavy, light, excess, fluid.velocities[world.index(to)]);
  if (heavy.flows && world.element(from + Point{0, -1}) == world.element(from) &&
      world.element(to + Point{0, 1}) == world.element(to)) {
    chance /= kBodiesSlipLess;
  }
  const std::uint64_t roll = world.dice.roll(Purpose::kSlip, cell);
  if (roll % kCertain >= chance) return;

  if (light.info.movement != Movement::kLiquid && (roll >> 20 & 1) != 0) {
    const int phase = (from.y + from.x / kPatchSide * 3) / kWobbleRows;
    const Point aside = from + Point{phase % 2 * 2 - 1, 0};
    if (world.element(aside) == world.element(from) && !world.was_pushed(aside)) from = aside;
  }
  // They part with one velocity, so the weight that is let down does not stir the liquid twice.
  const Index upper = world.index(from);
  const Index lower = world.index(to);
  const auto shared = [&](int (*part)(Packed)) {
    const std::int64_t above = flow_density(heavy);
    const std::int64_t below = flow_density(light);
    return static_cast<int>(
        (above * part(fluid.velocities[upper]) + below * part(fluid.velocities[lower])) /
        (above + below));
  };
  fluid.velocities[upper] = fluid.velocities[lower] =
      pack_velocity({shared(right_of), shared(down_of)});
  world.move(from, to);
  world.marks(world.segment_at(to)).pushed |= bit(Strip::cell_of(to));
}

/// What is light and lies under a ceiling makes its way along that, to wherever it can rise.
void creep_upward(const Fluid& fluid, const Patches& patches, Point from) {
  Strip& world = fluid.world;
  const int density = world.grid.density(from);
  const auto heavier = [&](Point at) {
    const Element& other = fluid.element_at(world.index(at));
    return other.flows && world.grid.density(at) > density &&
           fluid.velocities[world.index(at)] != 0;
  };
  const std::uint64_t roll = world.dice.roll(Purpose::kSlip, world.index(from), 1);
  const int first = (roll & 1) != 0 ? 1 : -1;
  for (const int side : {first, -first}) {
    for (Point at = from + Point{side, 0}; std::abs(at.x - from.x) <= kCreepReach && heavier(at);
         at.x += side) {
      if (!heavier(at + Point{0, -1})) continue;
      patches.stir(world, world.segment_at(from), bit(Strip::cell_of(from)), kSettling);
      if ((roll & 6) == 0) world.move(from + Point{side, 0}, from);
      return;
    }
  }
}

/// Liquid that hangs over the air by suction alone lets a bubble in.
void drip(const Fluid& fluid, Point at) {
  const Index cell = fluid.world.index(at);
  const int weight = fluid.density_at(cell) * kHeadUnit;
  const bool hangs =
      fluid.heads[cell] - head_of_air(fluid.world.grid, at + Point{0, 1}) < -weight / 4 &&
      speed_of(fluid.velocities[cell]) < kDripSpeed;
  if (hangs && fluid.element_at(cell).viscosity < kCertain / 2 &&
      fluid.world.dice.happens(kDripChance, Purpose::kSlip, cell, 2) &&
      !has_meniscus(fluid.world, at)) {
    fluid.world.move(at, at + Point{0, 1});
  }
}

void sort_segment(const Fluid& fluid, const Patches& patches, const Segment& here) {
  const Strip& world = fluid.world;
  const auto carried = [&](const Segment& s) { return nonzero(world, fluid.velocities, s.at); };
  const Classes classes = world.classes(here);
  if (const Mask grains = classes.powder()) {
    deposit(fluid, here, grains & carried(here));
    erode(fluid, here, grains & ~carried(here) & carried(world.shifted(here, -1)));
  }
  const Mask members = classes.empty != kAllCells ? carried(here) : 0;
  if (members == 0) return;

  const Segment below = world.shifted(here, 1);
  const Cell* const cells = world.planes.cells + here.at;
  const auto unlike = [&](Index offset) {
    return ~world.kernels.same_element(cells, cells + offset);
  };
  if (const Mask edge = members & ~classes.gas & unlike(fluid.stride)) {
    for_each_cell(edge & carried(below), [&](int x) { slip(fluid, patches, here.point(x)); });
    // Still liquid is a floor to the flow, but cannot bear what is heavier than itself.
    const Mask pool = edge & flowing_liquid(world, below);
    for_each_cell(pool != 0 ? pool & ~patches.flowing(below) : 0, [&](int x) {
      if (world.grid.density(here.at + x) > world.grid.density(below.at + x)) {
        patches.stir(fluid.world, below, bit(x), kLively);
      }
    });
    for_each_cell(edge & world.liquid(here) & world.air(below) & ~carried(below),
                  [&](int x) { drip(fluid, here.point(x)); });
  }
  if (const Mask roofed = members & world.fixed(world.shifted(here, -1))) {
    for_each_cell(roofed & (unlike(-1) | unlike(1)) & ~world.marks(here).pushed,
                  [&](int x) { creep_upward(fluid, patches, here.point(x)); });
  }
}

}  // namespace

void sort_by_weight(const Fluid& fluid) {
  const Patches patches(fluid.world.grid);
  for (auto band = fluid.region.bands.rbegin(); band != fluid.region.bands.rend(); ++band) {
    for (int y = band->bottom - 1; y >= band->top; --y) {
      for (const int column : band->columns) {
        sort_segment(fluid, patches, fluid.world.segment(column, y));
      }
    }
  }
}

}  // namespace scree::detail
