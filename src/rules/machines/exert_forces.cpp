// Pistons, motors and magnets. What they do to pieces is left for the solids, as drives.
#include "rules/apparatus/bench.h"
#include "rules/chemistry/transmute.h"

namespace scree::detail::apparatus {
namespace {

using rigid::Vec;

constexpr int kPistonCellsASecond = 30;
constexpr int kLongestPush = 128;

/// The first cell beyond the arm of one of a piston's front cells.
struct ArmTip {
  Point at;
  int length = 0;
};

/// The air that a row of loose matter can be pushed into. A piece in the way is shoved instead.
std::optional<Point> room_ahead(const Bench& bench, Point at, Point way) {
  for (int left = kLongestPush; left > 0 && falls(bench.key(at)); --left) at = at + way;
  if (is_air(bench.key(at))) return at;
  const Owner owner = bench.contains(at) ? owner_of(bench.grid.bond(at)) : kBuilt;
  if (is_piece(owner)) bench.drives.shoves.push_back({owner, rigid::vec(way) * 0.6});
  return std::nullopt;
}

void work_piston(const Bench& bench, const Device& piston, ElementId arm) {
  const Point way = piston.front;
  std::vector<ArmTip> tips;
  int shortest = INT_MAX;
  int longest = 0;
  for (const Point at : piston.cells) {
    ArmTip tip{at + way};
    if (bench.id(tip.at) == piston.id) continue;
    for (; bench.contains(tip.at) && bench.id(tip.at) == arm; ++tip.length) tip.at = tip.at + way;
    tips.push_back(tip);
    shortest = std::min(shortest, tip.length);
    longest = std::max(longest, tip.length);
  }
  const int wanted = piston.is_powered ? piston.setting : 0;
  const bool retracts = longest > wanted;
  if (!retracts && shortest == wanted) return;
  std::erase_if(tips,
                [&](const ArmTip& tip) { return tip.length != (retracts ? longest : shortest); });
  bool is_blocked = false;
  for (const ArmTip& tip : tips)
    is_blocked = (!retracts && !room_ahead(bench, tip.at, way)) || is_blocked;
  if (is_blocked) return;
  bench.stay_awake(piston.cells[0]);
  if (bench.due(kPistonCellsASecond) == 0) return;
  for (const ArmTip& tip : tips) {
    if (retracts) {
      transmute(bench.world, tip.at - way, kEmpty);
    } else if (const std::optional<Point> room = room_ahead(bench, tip.at, way)) {
      for (Point at = *room; at != tip.at; at = at - way) bench.world.move(at - way, at);
      transmute(bench.world, tip.at, arm);
    }
  }
}

void attract_cell(const Bench& bench, Point at, Vec pull) {
  Strip& world = bench.world;
  world.mark_changed(at, kMotion);
  if ((bench.traits(at) & kFlows) != 0 && bench.grid.row(Plane::kVelocity, 0) != nullptr &&
      bench.grid.liquids_flow()) {
    constexpr double kKept = 0.95;  // Of its speed, or it would swing past for ever.
    return bench.grid.set_velocity(at, rigid::nearest(rigid::vec(bench.grid.velocity(at)) * kKept +
                                                      pull * (rigid::kFall * kVelocityUnit)));
  }
  const std::uint64_t roll = world.dice.roll(Purpose::kMachine, world.index(at), 1);
  if (static_cast<double>(roll % kCertain) >= rigid::length(pull) * kCertain) return;
  // It is held against gravity for this step.
  world.marks(world.segment_at(at)).moved |= bit(Strip::cell_of(at));
  if (world.speeds != nullptr && std::exchange(world.speeds[world.index(at)], 0) != 0) {
    if (auto* const drifts = bench.grid.plane<Drift>(Plane::kDrift)) drifts[world.index(at)] = 0;
    world.mark_changed(at);
  }
  const Point across{pull.x > 0 ? 1 : pull.x < 0 ? -1 : 0, 0};
  const Point along{0, pull.y > 0 ? 1 : pull.y < 0 ? -1 : 0};
  const bool is_across =
      below(roll, kCertain) * (std::abs(pull.x) + std::abs(pull.y)) < std::abs(pull.x) * kCertain;
  for (const Point step : {is_across ? across : along, is_across ? along : across}) {
    const CellKey there = bench.key(at + step);
    if (there == kEmptyKey || outranks(world.key(at), there)) return world.move(at, at + step);
  }
}

void attract(const Bench& bench, const Device& magnet, const Attraction& attraction) {
  const Strip& world = bench.world;
  const rigid::Magnet field{magnet.area, &attraction, owner_of(bench.grid.bond(magnet.cells[0]))};
  bench.drives.magnets.push_back(field);
  const Rect range = intersect(grown(magnet.area, attraction.reach), bench.grid.bounds());
  for (int y = range.y; y < range.bottom(); ++y) {
    for (int column = range.x / kSegmentWidth; column * kSegmentWidth < range.right(); ++column) {
      const Segment here = world.segment(column, y);
      Mask pulled = 0;
      for (const Group& group : world.census(
               here, cells_within(range, column) & ~world.empty(here) & ~world.fixed(here))) {
        if (attraction.what[group.element]) pulled |= group.cells;
      }
      world.for_each_unmoved(here, pulled, [&](Point at) {
        const Vec pull = field.pull_at(at);
        if (rigid::dot(pull, pull) > 0) attract_cell(bench, at, pull);
      });
    }
  }
}

}  // namespace

void exert_forces(const Bench& bench) {
  constexpr double kRadiansAStep = 6.2831853 / 60 / kStepsPerSecond;  // At one turn a minute.
  for (const Device& device : bench.devices) {
    const Element& element = *device.element;
    if (element.thrusts_out && *element.thrusts_out != kEmpty)
      work_piston(bench, device, *element.thrusts_out);
    if (!device.works()) continue;
    if (element.attracts) attract(bench, device, *element.attracts);
    if (element.machine == Machine::kMotor && device.setting != 0) {
      bench.drives.motors.push_back({device.area, owner_of(bench.grid.bond(device.cells[0])),
                                     device.setting * kRadiansAStep,
                                     static_cast<int>(device.cells.size())});
    }
  }
}

}  // namespace scree::detail::apparatus
