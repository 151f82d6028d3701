// What is painted into a neck or a barrel is joined to it. Pressure shears that joint long before
// it bursts a wall.
#include <algorithm>
#include <set>

#include "rules/gas/labels.h"
#include "rules/gas/spaces.h"

namespace scree::detail {
namespace {

/// For each face of the joint, over each cell of the plug's width.
constexpr Pressure kJointHolds = 25 * kKilopascal;
constexpr std::size_t kLargestPlug = 4096;

bool is_built(const Strip& world, Point at, ElementId element) {
  return world.element(at) == element && world.grid.bounds().contains(at) &&
         world.grid.bond(at) == kBuilt;
}

/// The cells of one element that are held only along their two sides, or none if they would not
/// give.
std::vector<Point> plug_at(const Strip& world, Point start, Point way, Pressure load) {
  const ElementId element = world.element(start);
  std::vector<Point> cells{start};
  std::set<Index> seen{world.index(start)};
  std::array<int, 2> joints{};
  int width = 0;
  for (std::size_t i = 0; i < cells.size(); ++i) {
    for (const Point side : kSidesOfCell) {
      const Point next = cells[i] + side;
      const bool is_along = side.x * way.x + side.y * way.y != 0;
      if (is_built(world, next, element)) {
        if (seen.insert(world.index(next)).second) cells.push_back(next);
      } else if (world.key(next) != kFixedKey || (world.grid.bounds().contains(next) &&
                                                  (world.grid.traits(next) & kFleeting) != 0)) {
        width += side == way ? 1 : 0;
      } else if (is_along || cells.size() > kLargestPlug) {
        return {};
      } else {
        ++joints[side.x + side.y > 0 ? 1 : 0];
      }
    }
    if (cells.size() > kLargestPlug) return {};
  }
  const bool gives =
      std::int64_t{load} * width > std::int64_t{kJointHolds} * (joints[0] + joints[1]);
  return gives && joints[0] > 0 && joints[1] > 0 ? cells : std::vector<Point>{};
}

}  // namespace

bool shear_plug(Strip& world, const Space& space) {
  const Pressure load = std::abs(space.pressure - kAtmosphere);
  if (!world.grid.solids_fall() || world.grid.row(Plane::kBond, 0) == nullptr) return false;
  std::vector<Point> plug;
  for_each_segment_in(world, space.area, [&](const Segment& s, Mask cells) {
    cells &= labelled(world, s, space.id, kIdBits) & ~world.fixed(s);
    for (const Point way : kSidesOfCell) {
      // It is looked for only from a corner, where it meets something else.
      const Point aside{way.y, way.x};
      const auto fixed = [&](Point step) {
        return world.kernels.of_key(world.keys(s) + world.index(step), kFixedKey);
      };
      for_each_cell(cells != 0 ? cells & fixed(way) & fixed(aside) : 0, [&](int x) {
        const Point at = s.point(x) + way;
        if (!plug.empty() || !world.grid.bounds().contains(at) || !world.grid.is_rigid(at)) return;
        const ElementId element = world.element(at);
        if (is_built(world, at, element) && world.element(s.point(x) + aside) != element)
          plug = plug_at(world, at, way, load);
      });
    }
  });
  for (const Point at : plug) {
    world.grid.set_bond(at, kPaintedLoose);
    world.mark_changed(world.segment_at(at), bit(Strip::cell_of(at)));
  }
  return !plug.empty();
}

}  // namespace scree::detail
