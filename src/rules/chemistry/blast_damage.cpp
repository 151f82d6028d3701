// What a blast does to one cell: it heats, lights, breaks and throws.
#include <algorithm>
#include <cstdlib>

#include "grid/square_root.h"
#include "rules/chemistry/blast.h"
#include "rules/chemistry/transmute.h"
#include "rules/motion/flight.h"

namespace scree::detail {
namespace {

// For each cell of reach that is left.
constexpr Temperature kHeating = 15 * kDegree;
constexpr int kPressure = 96;

/// At the heart of a blast that has a fireball, which then rolls up as it rises.
constexpr int kFireballLift = 3000;

// What going through a cell costs, in 16ths of a cell. Air and flowing liquid pass it on freely.
constexpr int kLooseCost = 4;
constexpr int kSolidCost = 12;
constexpr int kStopped = kMaxBlast * kSpeedUnit;

void heat_up(Strip& world, Point at, int power) {
  if (world.heat == nullptr || !world.materials.uses_heat()) return;
  if ((world.materials.traits(world.element(at)) & kInsulates) != 0) return;
  Energy& energy = world.heat[world.index(at)];
  const Thermal& thermal = world.materials.thermal(world.element(at));
  const Energy raised = thermal.energy(std::min(power * kHeating, thermal.hottest));
  if (raised <= energy) return;
  energy = raised;
  world.mark_changed(world.segment_at(at), bit(Strip::cell_of(at)));
}

void throw_debris(Strip& world, const BlastFront& front, int power, bool grounded) {
  const auto jitter = [&](unsigned axis) {
    return below(world.dice.roll(Purpose::kBlast, world.index(front.at), axis), 25) - 12;
  };
  Point way{(front.at.x - front.origin.x) * 8 + jitter(1),
            (front.at.y - front.origin.y) * 8 + jitter(2)};
  // The ground throws the blast back, so what lay on it goes up.
  if (grounded) way.y = -std::abs(way.y) - std::abs(way.x) / 2 - 4;
  const int length = std::max(square_root(way.x * way.x + way.y * way.y), 1);
  const int speed = square_root(std::int64_t{power} * 160) * (32 + jitter(3)) / 32;
  launch(world, front.at, {way.x * speed / length, way.y * speed / length});
}

/// A liquid that flows gets more, since its pressure will cancel most. It gets that unevenly, by
/// columns, so that it bursts up in plumes and not as one dome.
int surge(const Strip& world, const BlastFront& front, int power) {
  constexpr int kPlumeWidth = 7;
  constexpr int kMostPower = 60;
  const Index column = front.at.x / kPlumeWidth;
  const int thirds =
      column % 2 == 0 ? 4 : 6 + below(world.dice.roll(Purpose::kBlast, column, 4), 3);
  // Any more would meet the limit of speed along each axis, and open a square.
  return std::min(power * thirds / 3, kMostPower);
}

/// Only from the middle of a node, which is on one side of any wall that runs through it.
void press_air(Strip& world, Point at, int power, bool is_fireball) {
  const auto middle = [](int place) { return place % kAirScale == 1 || place % kAirScale == 2; };
  if (world.grid.air() && middle(at.x) && middle(at.y)) {
    world.grid.air().press(Air::node_of(at), power * kPressure);
    if (is_fireball) world.grid.air().warm(Air::node_of(at), kFireballLift);
  }
}

}  // namespace

int damage_cell(Strip& world, const BlastFront& front, int power) {
  const Point at = front.at;
  const std::uint64_t roll = world.dice.roll(Purpose::kBlast, world.index(at));
  const Element& element = world.materials.element(world.element(at));
  const bool solid = world.key(at) == kFixedKey;
  const bool was_air = is_air(world.key(at));
  // Pressure turns a liquid that flows aside by itself.
  const bool flows = element.flows && world.grid.liquids_flow();
  const bool grounded =
      !was_air && !flows && at != front.origin && world.speeds[world.index(at)] == 0;
  if (element.blast > 0) return 0;

  heat_up(world, at, power);
  if (world.key(at) == kEmptyKey) {
    const bool fireball = 3 * power > front.reach && (roll & 1) == 0;
    if (fireball && front.flame != kEmpty) transmute(world, at, front.flame);
  } else if (roll % kCertain < std::uint64_t{element.flammability} * power) {
    catch_fire(world, at);
  }
  if (solid && world.key(at) == kFixedKey &&
      (world.materials.traits(world.element(at)) & kBlasts) == 0) {
    if (!element.strength || power <= *element.strength) return kStopped;
    break_up(world, at);
  }
  if (falls(world.key(at)))
    throw_debris(world, front, flows ? surge(world, front, power) : power, grounded);
  press_air(world, at, power,
            3 * power > 2 * front.reach && is_gas(world.materials.key(front.flame)));
  return solid ? kSolidCost : was_air || flows ? 0 : kLooseCost;
}

}  // namespace scree::detail
