// In two dimensions, any heap of boxes shuts in some air. Only a true fit holds pressure.
#include <utility>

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
  std::vector<std::uint8_t> is_loose;  // By owner.
  std::vector<Point> samples;
  for_each_face([&](Point at, Point) {
    const Owner owner = owner_at(world.grid, at);
    if (owner >= is_loose.size()) is_loose.resize(owner + 1);
    if (std::exchange(is_loose[owner], 1) == 0) samples.push_back(at);
  });
  std::size_t loose = samples.size();
  if (loose <= 1) return true;
  // What lies inside is no part of the wall.
  Rect within{};
  for (const auto& [s, some] : cells) {
    const Rect run{s.point(first_of(some)).x, s.y, last_of(some) - first_of(some) + 1, 1};
    within = within.empty() ? run : enclosing(within, run);
  }
  within.height = kMaxWorldSide;
  for (const Point at : samples) {
    const Piece* const piece =
        owner_at(world.grid, at) != kBuilt ? world.grid.piece_at(at) : nullptr;
    if (piece == nullptr) continue;
    const Rect area = piece->area;
    // Liquid seals the joint under a bell.
    const bool stands_in_liquid = is_liquid(world.key({area.x - 1, area.bottom() - 1})) &&
                                  is_liquid(world.key({area.right(), area.bottom() - 1}));
    if (stands_in_liquid || intersect(area, within) == area)
      loose -= std::exchange(is_loose[piece->id], 0);
  }
  if (loose <= 1) return true;
  for_each_face([&](Point at, Point way) {
    const Owner owner = owner_at(world.grid, at);
    if (owner != kBuilt && is_loose[owner] != 0 && is_wedged(world, at, {way.y, way.x}))
      loose -= std::exchange(is_loose[owner], 0);
  });
  return loose <= 1;
}

}  // namespace scree::detail
