// A real pocket of air is so stiff a spring that whole cells and whole steps could not follow it.
// So the flow feels a softer one, with a damper, whose far end creeps until the two agree.
#include "rules/flow/sealed_air.h"

#include "rules/flow/projection.h"
#include "rules/gas/labels.h"

namespace scree::detail {
namespace {

// In cells of the liquid: for each that the surface is out of place, and for a speed of one a step.
constexpr std::int64_t kStiffest = 12;
constexpr std::int64_t kDamping = 30;
/// In steps.
constexpr std::int64_t kCreepTime = 40;
constexpr std::int64_t kYieldingTime = 8;
/// In cells of the liquid. Much more would only meet the limit of speed.
constexpr std::int64_t kHardestPush = 300;

std::int64_t as_head(std::int64_t pressure) { return weight_of(pressure) * kHeadUnit; }

/// Sums over the faces at which a space meets the flow, each taken away from the space.
struct Shore {
  std::int64_t faces = 0;
  std::int64_t offset = 0;
  std::int64_t speed = 0;
  std::int64_t density = 0;
};

Mask open_cells(const Fluid& fluid, const Segment& s, Label id) {
  const Region& region = fluid.region;
  const Mask open = region.covered[s] & (region.air[s] | region.members[s]) & ~region.pressed[s];
  return open != 0 ? open & labelled(fluid.world, s, id, kIdBits) : 0;
}

/// How fast the pieces around some of a space's cells make room for it, summed over their faces.
std::int64_t retreat_of_walls(const Strip& world, const Segment& s, Mask cells) {
  std::int64_t speed = 0;
  for (const Point way : kSidesOfCell) {
    const Mask walled = world.kernels.of_key(world.keys(s) + world.index(way), kFixedKey);
    for_each_cell(cells & walled, [&](int x) {
      if (!world.grid.bounds().contains(s.point(x) + way)) return;
      const Point velocity = world.grid.velocity(s.point(x) + way);
      speed += velocity.x * way.x + velocity.y * way.y;
    });
  }
  return speed;
}

Shore shore_of(const Fluid& fluid, const Space& space) {
  Shore shore;
  for_each_segment_in(fluid.world, space.area, [&](const Segment& s, Mask) {
    if (!fluid.world.grid.records().get<Piece>().empty()) {
      shore.speed +=
          retreat_of_walls(fluid.world, s, fluid.world.air(s) & labelled(fluid.world, s, space.id));
    }
    const Mask open = open_cells(fluid, s, space.id);
    if (open == 0) return;
    const Neighbours wet = fluid.beside(fluid.region.pressed, s);
    const auto add = [&](Mask cells, Point way) {
      const auto away = [way](Packed pair) {
        return right_of(pair) * way.x + down_of(pair) * way.y;
      };
      for_each_cell(open & cells, [&](int x) {
        const Index cell = s.at + x + fluid.world.index(way);
        ++shore.faces;
        shore.offset += within(away(fluid.offsets[cell]), kMostOwed);
        shore.speed += away(fluid.velocities[cell]);
        shore.density += fluid.density_at(cell);
      });
    };
    add(wet.left, {-1, 0});
    add(wet.right, {1, 0});
    add(wet.above, {0, -1});
    add(wet.below, {0, 1});
  });
  return shore;
}

/// Returns the head for this step, and moves the space's own toward it.
Head follow_gas(const Grid& grid, Space& space, const Shore& shore) {
  const std::int64_t weight = shore.density * kHeadUnit / shore.faces;
  // For each cell by which the whole shore moves.
  const std::int64_t stiffness =
      space.leaks ? 0 : as_head(space.pressure) * shore.faces / std::max(space.volume, 1);
  const std::int64_t truth =
      as_head(grid.excess_of(space)) - stiffness * shore.offset / shore.faces / kOffsetUnit;
  // To chase the last cell of its volume would keep the liquid astir for ever.
  const std::int64_t error = truth - space.head;
  const std::int64_t doubt =
      space.vapour > 0 ? 0 : as_head(space.pressure - space.pressure_with(space.doubt()));
  const std::int64_t softest = kStiffest * weight;
  // What has far to expand is softer by the time that it is there.
  const std::int64_t balanced = as_head(space.pressure - grid.excess_of(space)) + space.head;
  const std::int64_t in_the_end =
      std::min(as_head(space.pressure), balanced) * shore.faces / std::max(space.volume, 1);
  const std::int64_t spring =
      within((error - within(error, doubt)) * softest / std::max(in_the_end, softest),
             kHardestPush * weight);
  const std::int64_t damper =
      std::min(kDamping * weight, 2 * stiffness) * shore.speed / shore.faces / kVelocityUnit;
  const auto bounded = [](std::int64_t head) {
    return static_cast<Head>(within<std::int64_t>(head, kMaxHead / 2));
  };
  const Head head = bounded(space.head + spring - damper);
  // Within that doubt it takes on whatever head holds the liquid still.
  space.head = bounded(space.head + (spring != 0 ? spring / kCreepTime : -damper / kYieldingTime));
  return head;
}

}  // namespace

Head head_of_air(const Grid& grid, Point at) {
  const Space* const space = grid.space_at(at);
  return space != nullptr && !space->is_datum() ? space->head : 0;
}

bool balances_air(const Grid& grid, Point air, Head head, int tolerance) {
  const Space* const space = grid.space_at(air);
  if (space == nullptr || space->is_datum()) return std::abs(head) <= tolerance;
  const std::int64_t doubt = as_head(space->pressure - space->pressure_with(2 * space->doubt()));
  return std::abs(head - as_head(grid.excess_of(*space))) <= tolerance + doubt;
}

Mask pressing_gas(const Strip& strip, const Segment& s, Mask cells) {
  if (cells == 0 || !strip.grid.has_spaces()) return 0;
  return in_spaces(strip, s, cells & labelled(strip, s, 0, kUnder),
                   [](const Space& space) { return !space.is_datum(); });
}

void press_on_surfaces(const Fluid& fluid) {
  Grid& grid = fluid.world.grid;
  if (!grid.has_spaces()) return;
  const auto before = grid.records().get<Space>();
  std::vector<Space> spaces;
  for (const Space& space : before) {
    const Shore shore = space.is_datum() ? Shore{} : shore_of(fluid, space);
    if (shore.faces == 0) continue;
    if (spaces.empty()) spaces.assign(before.begin(), before.end());
    const Head head = follow_gas(grid, spaces[&space - before.data()], shore);
    for_each_segment_in(fluid.world, space.area, [&](const Segment& s, Mask) {
      const Mask open = open_cells(fluid, s, space.id);
      if (open == 0) return;
      fill_cells(fluid.heads, s, open, head);
      fluid.world.touch(s);
    });
  }
  if (spaces.empty()) return;
  Records records = grid.records();
  records.set(std::move(spaces));
  grid.replace_records(records);
}

}  // namespace scree::detail
