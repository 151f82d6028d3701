// What the experiments on solids are built from.
#pragma once

#include <numbers>

#include "grid/grid.h"
#include "physics/hydraulics.h"
#include "world/operations.h"

namespace scree::test {

inline constexpr Paint kLoose{.loose = true};
inline constexpr double kDegree = std::numbers::pi / 180;

inline Paint thrown(double right, double down) {
  return {.velocity = {right, down}, .loose = true};
}

/// Loose paint that touches is one piece, so this parts it from the next.
inline void block(World& world, Rect area, const std::string& id, Paint paint = kLoose) {
  fill(world, area, id, paint);
  value_of(world.apply(op::Settle{}));
}

/// Open at the top.
inline void tub(World& world, Rect area, const std::string& id, int thickness = 1) {
  const Rect inside{area.x + thickness, area.y, area.width - 2 * thickness,
                    area.height - thickness};
  fill(world, area, id, kLoose);
  block(world, inside, "empty");
}

inline std::span<const detail::Piece> pieces(const World& world) {
  return world.grid().records().get<detail::Piece>();
}

inline double spin_of(const detail::Piece& piece) {
  return static_cast<double>(piece.spin) / detail::kPoseUnit;
}

/// Clockwise, since it was made.
inline double angle_of(const detail::Piece& piece) {
  return std::atan2(static_cast<double>(piece.sine), static_cast<double>(piece.cosine));
}

inline std::vector<Point> pins(const World& world) {
  std::vector<Point> found;
  for (Point at; at.y < world.size().height; ++at.y) {
    for (at.x = 0; at.x < world.size().width; ++at.x) {
      if (world.pin_at(at) != Pin::kNone) found.push_back(at);
    }
  }
  return found;
}

}  // namespace scree::test
