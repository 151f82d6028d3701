// In two dimensions, any heap of boxes shuts in some air. Only a true fit holds pressure.
#include <algorithm>

#include "rules/gas/pockets.h"

namespace scree::detail {
namespace {

/// In cells.
constexpr int kWidestPiston = 512;

Owner owner_at(const Grid& grid, Point at) {
  const Owner owner = grid.bounds().contains(at) ? owner_of(grid.bond(at)) : kBuilt;
  return is_piece(owner) ? owner : kBuilt;
}

/// Whether a line through a cell of a piece meets one and the same solid at both its ends.
bool is_wedged(const Strip& world, Point at, Point along) {
  const Owner own = owner_at(world.grid, at);
  const auto end = [&](Point step) -> std::optional<Owner> {
    Point next = at + step;
    for (int left = kWidestPiston; left > 0 && owner_at(world.grid, next) == own; --left)
      next = next + step;
    const Owner other = owner_at(world.grid, next);
    return world.key(next) == kFixedKey && other != own ? std::optional(other) : std::nullopt;
  };
  const std::optional<Owner> first = end(along);
  return first && first == end({-along.x, -along.y});
}

}  // namespace

bool is_airtight(const Strip& world, const CellRuns& cells) {
  if (world.grid.records().get<Piece>().empty()) return true;
  const auto for_each_face = [&](const auto& visit) {
    for (const SegmentCells& run : cells) {
      const Segment& s = run.segment;
      for (const Point way : kSidesOfCell) {
        const Mask walled = world.kernels.of_key(world.keys(s) + world.index(way), kFixedKey);
        for_each_cell(run.cells & walled, [&](int x) { visit(s.point(x) + way, way); });
      }
    }
  };
  std::vector<Owner> loose;
  for_each_face([&](Point at, Point) {
    const Owner owner = owner_at(world.grid, at);
    if (std::find(loose.rbegin(), loose.rend(), owner) == loose.rend()) loose.push_back(owner);
  });
  if (loose.size() <= 1) return true;
  // What lies inside is no part of the wall.
  Rect within{};
  for (const auto& [s, some] : cells) {
    const Rect run{s.point(first_of(some)).x, s.y, last_of(some) - first_of(some) + 1, 1};
    within = within.empty() ? run : enclosing(within, run);
  }
  within.height = kMaxWorldSide;
  for (const Piece& piece : world.grid.records().get<Piece>()) {
    const int foot = piece.area.bottom() - 1;
    // Liquid seals the joint under a bell.
    const bool stands_in_liquid = is_liquid(world.key({piece.area.x - 1, foot})) &&
                                  is_liquid(world.key({piece.area.right(), foot}));
    if (stands_in_liquid || intersect(piece.area, within) == piece.area)
      std::erase(loose, piece.id);
  }
  if (loose.size() <= 1) return true;
  for_each_face([&](Point at, Point way) {
    const Owner owner = owner_at(world.grid, at);
    const auto known = std::find(loose.begin(), loose.end(), owner);
    if (owner != kBuilt && known != loose.end() && is_wedged(world, at, {way.y, way.x}))
      loose.erase(known);
  });
  return loose.size() <= 1;
}

}  // namespace scree::detail
