#include <cstdlib>

#include "rules/gas/spaces.h"

namespace scree::detail {
namespace {

// In cells.
constexpr int kWidestPipe = 10;
constexpr int kShortestPipe = 12;
constexpr int kWidestLedge = 12;

bool is_in_pipe(const Strip& world, Point at) {
  int width = 1;
  for (const int side : {-1, 1}) {
    for (int x = at.x + side; width <= kWidestPipe && world.key({x, at.y}) != kFixedKey; x += side)
      ++width;
  }
  return width <= kWidestPipe;
}

/// Whether the solid over a cell is more than a ledge with open liquid beyond it.
bool is_under_roof(const Strip& world, Point at) {
  for (const int side : {-1, 1}) {
    Point next = at;
    while (std::abs(next.x - at.x) < kWidestLedge && world.key(next) != kFixedKey &&
           world.key({next.x, at.y - 1}) == kFixedKey)
      next.x += side;
    if (world.key(next) == kFixedKey || world.key({next.x, at.y - 1}) == kFixedKey) continue;
    return is_confined(world, next);
  }
  return true;
}

}  // namespace

bool is_confined(const Strip& world, Point bubble) {
  int piped = 0;
  for (Point at = bubble; at.y > 0 && world.key(at) != kEmptyKey; --at.y) {
    if (world.key({at.x, at.y - 1}) == kFixedKey) return is_under_roof(world, at);
    piped = is_in_pipe(world, at) ? piped + 1 : 0;
    if (piped == kShortestPipe) return true;
  }
  return false;
}

}  // namespace scree::detail
