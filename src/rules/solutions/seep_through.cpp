// Osmotic pressure and the fall in the freezing point both count particles, so one gives the other.
#include <algorithm>

#include "base/sort.h"
#include "grid/barometer.h"
#include "grid/phase_points.h"
#include "rules/solutions/baths.h"

namespace scree::detail {
namespace {

constexpr int kThickestMembrane = 4;
/// In cells of the solvent, for each degree. Really it is 12,000, which no tube here could show.
constexpr int kOsmoticHead = 10;
/// The same. One cell that passes may lower one side by as much as it raises the other.
constexpr int kLeastDrive = 2;
constexpr int kFullDrive = 32;

/// From the cell on one face of a membrane to that on the other.
struct Crossing {
  Point from;
  Point to;
  ElementId solvent;
};

/// The top of the liquid over a cell, where it has an empty cell above it.
std::optional<Point> find_surface(const Strip& world, Point from) {
  const auto leads_up = [&](Point at) { return yields(world.key({at.x, at.y - 1})); };
  // Under a roof it goes along to the nearest opening.
  const auto opening = [&](Point at) -> std::optional<Point> {
    std::array open{true, true};
    for (int distance = 0; open[0] || open[1]; ++distance) {
      for (std::size_t side = 0; side < 2; ++side) {
        const Point next{at.x + (side == 0 ? -distance : distance), at.y};
        open[side] = open[side] && yields(world.key(next)) && world.key(next) != kEmptyKey;
        if (open[side] && leads_up(next)) return next;
      }
    }
    return {};
  };
  for (std::optional<Point> at = opening(from); at; at = opening({at->x, at->y - 1})) {
    if (world.key({at->x, at->y - 1}) == kEmptyKey) return at;
  }
  return {};
}

/// How hard the solvent in a cell wants to leave, as a pressure.
std::int64_t potential_at(const Strip& world, Point at, ElementId solvent) {
  const Element& pure = world.materials.element(solvent);
  std::int64_t weight = -std::int64_t{at.y} * pure.density;
  if (pure.when_cold && solvent_at(world, at) == solvent) {
    const Temperature fall =
        shift_of(world.materials, solvent, world.grid.solutes(world.index(at)), Toward::kCold);
    weight += std::int64_t{fall} * kOsmoticHead * pure.density / kDegree;
  }
  return pressure_at(world.grid, at) + pressure_of(weight);
}

/// In cells of the solvent.
int drive_of(const Strip& world, const Crossing& way) {
  const std::int64_t difference =
      potential_at(world, way.from, way.solvent) - potential_at(world, way.to, way.solvent);
  return static_cast<int>(weight_of(difference) /
                          std::max(world.materials.element(way.solvent).density, 1));
}

bool is_clean(const Strip& world, Point at) {
  return world.grid.solutes(world.index(at)) == Solutes{};
}

/// Its drive, or 0 if nothing can pass.
int chance_to_cross(const Strip& world, const Crossing& way) {
  if (solvent_at(world, way.from) != way.solvent) return 0;
  const bool drips = world.key(way.to) == kEmptyKey;
  if (!drips && solvent_at(world, way.to) != way.solvent) return 0;
  const int drive = drive_of(world, way);
  if (drive <= (drips && way.to.y > way.from.y ? 0 : kLeastDrive)) return 0;
  if (!is_clean(world, way.from) && Nearby(world, way.from, way.solvent, 2).size() < 2) return 0;
  return drips || find_surface(world, way.to) ? std::min(drive, kFullDrive) : 0;
}

void cross(Strip& world, const Crossing& way) {
  constexpr int kHeirs = 12;
  const Nearby around(world, way.from, way.solvent, kHeirs);
  const Solutes held = world.grid.solutes(world.index(way.from));
  for_each_cell(world.grid.solutions_in_use(), [&](int number) {
    if (held[number] == 0) return;
    const Amount rest = give_solute(world, around.cells().subspan(1), number, held[number]);
    add_solute(world, way.from, number, rest - held[number]);
  });
  if (!is_clean(world, way.from)) return;
  if (world.key(way.to) != kEmptyKey) {
    const Point top = *find_surface(world, way.to);
    world.move(way.to, {top.x, top.y - 1});
  }
  const std::optional<Point> top = find_surface(world, way.from);
  world.move(way.from, way.to);
  if (top && top->y < way.from.y && is_liquid(world.key(*top))) world.move(*top, way.from);
}

}  // namespace

void seep_through(Strip& world, const std::vector<Shoreline>& membranes) {
  std::vector<Crossing> ways;
  for (const auto& [wet, dry] : membranes) {
    const ElementId solvent = solvent_at(world, wet);
    const auto passes = [&](Point at) {
      return world.materials.element(world.element(at)).passes == solvent;
    };
    const Point step{dry.x - wet.x, dry.y - wet.y};
    Point beyond = dry;
    for (int i = 0; i < kThickestMembrane && passes(beyond); ++i) beyond = beyond + step;
    if (beyond == dry) continue;
    for (const Crossing way : {Crossing{wet, beyond, solvent}, Crossing{beyond, wet, solvent}}) {
      if (chance_to_cross(world, way) > 0) ways.push_back(way);
    }
  }
  // Each may have been found from either side, or from both.
  const auto order = [&](const Crossing& way) {
    return std::pair(world.index(way.from), world.index(way.to));
  };
  sort_all(ways, [&](auto& a, auto& b) { return order(a) < order(b); });
  ways.erase(
      std::unique(ways.begin(), ways.end(), [&](auto& a, auto& b) { return order(a) == order(b); }),
      ways.end());
  for (const Crossing& way : ways) {
    world.stay_awake(world.segment_at(way.from));
    const int luck = below(world.dice.roll(Purpose::kSeep, world.index(way.from)), 8 * kFullDrive);
    // A weak drive gets a start, or the last of a filter would take for ever.
    constexpr int kStart = kFullDrive / 4;
    if (luck < kFullDrive + kStart && std::max(luck - kStart, 0) < chance_to_cross(world, way))
      cross(world, way);
  }
}

}  // namespace scree::detail
