// What machines do to pieces in one step.
#pragma once

#include <vector>

#include "rules/solids/vec.h"

namespace scree::detail::rigid {

class Solver;
struct Site;

/// The piece is woken, and goes at least so fast.
struct Shove {
  Owner piece;
  Vec velocity;
};

struct Motor {
  Rect area;
  Owner aboard;
  double spin;
  int cells;
};

struct Magnet {
  Rect area;
  const Attraction* attraction;
  Owner aboard;

  /// In gravities.
  [[nodiscard]] Vec pull_at(Point at) const {
    const Point near = clamped(at, area);
    const Vec way =
        near != at
            ? vec(near - at)
            : vec({area.x * 2 + area.width - 1, area.y * 2 + area.height - 1}) * 0.5 - vec(at);
    const double nearness = most(1 - length(vec(near - at)) / attraction->reach, 0.0);
    return unit(way) * (4 * nearness * nearness);
  }
};

struct Drives {
  std::vector<Shove> shoves;
  std::vector<Motor> motors;
  std::vector<Magnet> magnets;

  [[nodiscard]] bool empty() const { return shoves.empty() && motors.empty() && magnets.empty(); }
};

void drive_pieces(const Site& site, Solver& solver, const Drives& drives);

}  // namespace scree::detail::rigid
