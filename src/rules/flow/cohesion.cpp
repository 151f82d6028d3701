// Whole cells make a surface ragged. Here one that sticks out moves to a hollow beside it, as if by
// surface tension, which also keeps drops and bubbles round.
#include "rules/flow/stages.h"
#include "rules/flow/tune.h"

namespace scree::detail {
namespace {

/// How many more of its kind a cell must come near, of the twenty around it, to move at all.
TUNE(int, kLeastGain, 2);
TUNE(int, kLeastThickGain, 1);
TUNE(int, kExposed, 10);
TUNE(int, kBody, 9);

/// Those within two cells, but for the corners, in halves. A wall counts as half of any kind.
int company(const Strip& world, Point at, CellKey kind) {
  int halves = 0;
  const Size size = world.grid.size();
  for (int y = -2; y <= 2; ++y) {
    const int reach = std::abs(y) == 2 ? 1 : 2;
    if (at.y + y < 0 || at.y + y >= size.height) {
      halves += 2 * reach + 1;
      continue;
    }
    const CellKey* const row = world.planes.keys + world.index({at.x, at.y + y});
    for (int x = -reach; x <= reach; ++x) halves += row[x] == kind ? 2 : yields(row[x]) ? 0 : 1;
  }
  return halves;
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
  const int before = company(world, from, own) - 2;
  if (before > 2 * kExposed) return;

  const bool thick = fluid.element_at(cell).viscosity > kCertain / 4;
  int best = 2 * (thick ? kLeastThickGain : kLeastGain) - 1;
  Point to = from;
  const std::uint64_t roll = world.dice.roll(Purpose::kCohesion, cell);
  for (unsigned turn = 0; turn < kHeadings.size(); ++turn) {
    const Point way = kHeadings[((roll & 8) != 0 ? roll + turn : roll - turn) % kHeadings.size()];
    const Point next = from + way;
    const CellKey other = world.key(next);
    const bool free = is_air(other) ? is_liquid(own) : fluid.velocities[world.index(next)] != 0;
    if (other == own || !yields(other) || !free) continue;
    if (!yields(world.key({from.x, next.y})) && !yields(world.key({next.x, from.y}))) continue;
    // It would count itself there.
    const int gain = company(world, next, own) - 2 - before;
    // Spray is left fine.
    if (gain <= best || (!thick && is_air(other) && before + gain < 2 * kBody)) continue;
    best = gain;
    to = next;
  }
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
