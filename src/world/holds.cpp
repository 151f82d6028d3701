#include "world/holds.h"

#include "rules/solids/raster.h"

namespace scree::detail {
namespace {

/// All that is joined to a built cell, unless an edge, an anchor or a bond with `holding` holds it.
std::optional<std::vector<Point>> unheld_part(const Grid& grid, Point start, Bond holding) {
  const int width = grid.size().width;
  std::vector<bool> seen(static_cast<std::size_t>(width) * grid.size().height);
  std::vector<Point> cells;
  std::vector<Point> pending;
  const auto holds = [&](Point at) {
    if (!grid.bounds().contains(at) || (grid.traits(at) & kAnchors) != 0) return true;
    auto visited = seen[static_cast<std::size_t>(at.y) * width + at.x];
    if (visited || !grid.is_rigid(at) || owner_of(grid.bond(at)) != kBuilt) return false;
    visited = true;
    pending.push_back(at);
    return (grid.bond(at) & holding) != 0;
  };
  if (holds(start)) return {};
  while (!pending.empty()) {
    const Point at = cells.emplace_back(pending.back());
    pending.pop_back();
    // The last in is the first out, so it dives for the floor.
    for (int side = 0; side < 9; ++side) {
      if (holds(at + Point{side % 3 - 1, side / 3 - 1})) return {};
    }
  }
  return cells;
}

}  // namespace

void find_pins(const Grid& grid, Rect area, std::vector<Point>& found) {
  for (int y = area.y; y < area.bottom(); ++y) {
    const Bond* const bonds = grid.plane<Bond>(Plane::kBond, y);
    if (bonds == nullptr) return;
    if (all_zero(grid.row(Plane::kBond, y) + area.x * sizeof(Bond), area.width * sizeof(Bond)))
      continue;
    for (int x = area.x; x < area.right(); ++x) {
      if ((bonds[x] & (kPin | kAxle)) != 0) found.push_back({x, y});
    }
  }
}

bool is_anchored(const Grid& grid, Point at) { return !unheld_part(grid, at, 0); }

void repaint_without_pin(Grid& grid, Point pin) {
  if (!grid.bounds().contains(pin) || grid.bond(pin) != kPin) return;
  grid.set_bond(pin, kBuilt);
  Rect area = enclosing({}, pin);
  for (const Point at : unheld_part(grid, pin, kPin).value_or(std::vector<Point>{})) {
    grid.set_bond(at, with_owner(grid.bond(at), kPainted));
    area = enclosing(area, at);
  }
  grid.edited(area);
}

const Grip* grip_in(const Grid& grid) {
  const auto grips = grid.records().get<Grip>();
  return grips.empty() ? nullptr : grips.data();
}

std::optional<Point> held_cell(const Grid& grid) {
  const Grip* const grip = grip_in(grid);
  if (grip == nullptr) return {};
  for (const Piece& piece : grid.records().get<Piece>()) {
    if (piece.id == grip->owner) return rigid::Raster(piece.placement).to_grid(grip->handle);
  }
  return {};
}

}  // namespace scree::detail
