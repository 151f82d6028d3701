// Matter that reaches an open edge is gone.
#include "base/annex.h"
#include "rules/chemistry/transmute.h"
#include "rules/motion/flight.h"
#include "rules/rules.h"

namespace scree::detail {
namespace {

bool is_leaving(const Strip& world, Point at, Point outward) {
  const CellKey key = world.key(at);
  if (key == kFixedKey) {
    const Piece* const piece = world.grid.piece_at(at);
    return piece != nullptr && (outward.y > 0 || piece->state == PieceState::kAwake);
  }
  // What is put down under the top has yet to fall.
  return is_gas(key) || (key != kEmptyKey && (outward.y >= 0 || in_flight(world, at)));
}

}  // namespace

SCREE_ANNEX(leave) void leave_by_edges(Strip& world) {
  const auto [width, height] = world.grid.size();
  for (int side = 0; side < 4; ++side) {
    if (!world.grid.is_open(side)) continue;
    const Point outward = kHeadings[std::size_t{2} * side];
    const Point start{outward.x > 0 ? width - 1 : 0, outward.y > 0 ? height - 1 : 0};
    const Point along{std::abs(outward.y), std::abs(outward.x)};
    for (Point at = start; at.x < width && at.y < height; at = at + along) {
      if (is_leaving(world, at, outward)) transmute(world, at, kEmpty);
    }
  }
}

}  // namespace scree::detail
