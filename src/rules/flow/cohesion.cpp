// Whole cells make a surface ragged. Here one that sticks out moves to a hollow beside it, as if by
// surface tension, which also keeps drops and bubbles round.
#include "rules/flow/stages.h"

namespace scree::detail {
namespace {

/// Of the twenty cells around a place: those within two, but for the corners.
struct Company {
  int kin = 0;
  int walls = 0;

  /// A wall counts as half of any kind.
  [[nodiscard]] int halves() const { return 2 * kin + walls; }
};

/// In halves: the most company of a cell that sticks out, and how much more it must find to move.
constexpr int kExposed = 20;
constexpr int kLeastGain = 4;
constexpr int kLeastThickGain = 2;
/// With less than this a place is among spray, which is left fine.
constexpr Company kBody{.kin = 5, .walls = 8};

/// Leaves out the cell of that kind which is asking.
Company company(const Strip& world, Point at, CellKey kind) {
  Company found{.kin = -1};
  for (int y = -2; y <= 2; ++y) {
    const int reach = std::abs(y) == 2 ? 1 : 2;
    if (at.y + y < 0 || at.y + y >= world.grid.size().height) {
      found.walls += 2 * reach + 1;
      continue;
    }
    const CellKey* const row = world.planes.keys + world.index({at.x, at.y + y});
    for (int x = -reach; x <= reach; ++x) {
      found.kin += row[x] == kind ? 1 : 0;
      found.walls += yields(row[x]) ? 0 : 1;
    }
  }
  return found;
}

bool may_trade(const Fluid& fluid, Point from, Point to, bool thick) {
  const Strip& world = fluid.world;
  const CellKey other = world.key(to);
  const bool carried = fluid.velocities[world.index(to)] != 0;
  if (other == world.key(from) || !yields(other)) return false;
  // Liquids that mix have no surface between them.
  const Solutions& solutions = world.materials.solutions();
  const ElementId solvent = solutions.solvent_of(world.element(from));
  if (solvent != kEmpty && solvent == solutions.solvent_of(world.element(to))) return false;
  if (!(is_air(other) ? is_liquid(world.key(from)) : carried)) return false;
  if (!yields(world.key({from.x, to.y})) && !yields(world.key({to.x, from.y}))) return false;
  // To lift the heavier of the two would hold back a slow drop or a slumping heap.
  const int excess = world.grid.density(from) - world.grid.density(to);
  return !(thick || carried) || excess * (to.y - from.y) >= 0;
}

/// `from` itself if there is none.
Point best_hollow(const Fluid& fluid, Point from, int before) {
  const Strip& world = fluid.world;
  const bool thick = fluid.element_at(world.index(from)).viscosity > kCertain / 4;
  int wanted = before + (thick ? kLeastThickGain : kLeastGain);
  Point best = from;
  const std::uint64_t roll = world.dice.roll(Purpose::kCohesion, world.index(from));
  for (unsigned turn = 0; turn < kHeadings.size(); ++turn) {
    const Point to =
        from + kHeadings[((roll & 8) != 0 ? roll + turn : roll - turn) % kHeadings.size()];
    if (!may_trade(fluid, from, to, thick)) continue;
    const Company there = company(world, to, world.key(from));
    const bool spray = there.kin < kBody.kin || there.halves() < kBody.halves();
    if (there.halves() < wanted || (spray && !thick && is_air(world.key(to)))) continue;
    wanted = there.halves() + 1;
    best = to;
  }
  return best;
}

void draw_in(const Fluid& fluid, Point from) {
  Strip& world = fluid.world;
  const CellKey own = world.key(from);
  const Index cell = world.index(from);
  if (!yields(own) || fluid.velocities[cell] == 0 || world.was_pushed(from)) return;
  // What joins two others stays, or a thread would be pinched into beads.
  const auto joins = [&](Index step) {
    return world.planes.keys[cell - step] == own && world.planes.keys[cell + step] == own;
  };
  if (joins(1) || joins(fluid.stride)) return;
  const int before = company(world, from, own).halves();
  const Point to = before <= kExposed ? best_hollow(fluid, from, before) : from;
  if (to == from) return;
  // Within a liquid, a drop must not lose the way that it has made.
  if (fluid.velocities[world.index(to)] != 0) {
    const Packed offset = fluid.offsets[cell];
    fluid.offsets[cell] =
        pack_pair(within(right_of(offset) - (to.x - from.x) * kOffsetUnit, kOffsetUnit),
                  within(down_of(offset) - (to.y - from.y) * kOffsetUnit, kOffsetUnit));
  }
  world.move(from, to);
  world.marks(world.segment_at(to)).pushed |= bit(Strip::cell_of(to));
}

}  // namespace

void draw_together(const Fluid& fluid, const Bulk& bulk) {
  const Strip& world = fluid.world;
  const Patches patches(world.grid);
  fluid.for_each_segment([&](const Segment& s) {
    const Mask lively = patches.lively(s);
    if (lively == 0 || bulk.cells[s] == kAllCells) return;
    const CellKey* const keys = world.keys(s);
    const auto air = [&](Index offset) { return world.kernels.of_class(keys + offset, kGasClass); };
    const Mask bare = world.liquid(s) & (air(-1) | air(1) | air(-world.stride) | air(world.stride));
    const Mask cells = (bare | bulk.mixed[s]) & lively & ~bulk.calm[s];
    const bool rightward = world.direction(s.y) > 0;
    for (Mask rest = cells; rest != 0;) {
      const int x = rightward ? first_of(rest) : last_of(rest);
      rest &= ~bit(x);
      draw_in(fluid, s.point(x));
    }
  });
}

}  // namespace scree::detail
