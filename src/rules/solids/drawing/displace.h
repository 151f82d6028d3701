// Finds room for the loose matter in a piece's way. It goes only by way of its own kind, so none
// passes a wall or a hull.
#pragma once

#include <cstdint>
#include <vector>

#include "rules/solids/motion/body.h"

namespace scree::detail::rigid {

/// While pieces are redrawn, only the keys are kept up to date. All else follows by these at the
/// end.
struct Move {
  std::int32_t to;
  std::int32_t from;
};

struct Launch {
  Point at;
  Vec velocity;
};

/// A particle that has been taken off the grid.
struct Evicted {
  Point from;
  CellKey key;
  Point seed;  ///< Where it would be, had it been carried along.
};

struct Shuffle {
  std::vector<Move> moves;
  std::vector<Launch> launches;
};

/// Every piece must be in its new place, `body` with its seams shut. Returns what found no room.
/// It also lets liquid into the hollow that the piece has left under the surface.
std::vector<Evicted> displace(const Site& site, const Body& body, std::span<const Point> left,
                              std::vector<Evicted> evicted, Shuffle& shuffle);

}  // namespace scree::detail::rigid
