// What the experiments on flowing liquids are built from.
#pragma once

#include <cmath>

#include "physics/apparatus.h"

namespace scree::test {

/// Keeps a figure in the test's report, which `--gtest_output=xml` writes.
inline double noted(const std::string& name, double value) {
  testing::Test::RecordProperty(name, std::to_string(value));
  return value;
}

/// Empties an area of water, and says how much there was.
inline int bail(World& world, Rect area) {
  int cells = 0;
  for_each_cell_of(world, "water", area, [&](Point at) {
    world.paint(at, {});
    ++cells;
  });
  return cells;
}

/// Fills the empty cells of an area.
inline void top_up(World& world, Rect area, const std::string& id = "water") {
  const Paint paint{id_of(world.pack(), id)};
  for_each_cell_of(world, "empty", area, [&](Point at) { world.paint(at, paint); });
}

/// `middle` is a corner of cells, so that the ball is alike on both sides of it.
inline void ball(World& world, Point middle, int radius, const std::string& id, Paint paint = {}) {
  for (int y = -radius; y < radius; ++y) {
    const auto half =
        static_cast<int>(std::lround(std::sqrt(radius * radius - (y + 0.5) * (y + 0.5))));
    fill(world, {middle.x - half, middle.y + y, 2 * half, 1}, id, paint);
  }
}

/// Fills all that lies under the line between two points, the first of which is on the left.
inline void slope(World& world, Point from, Point to, const std::string& id = "stone") {
  for (int x = from.x; x < to.x; ++x) {
    fill(world, {x, from.y + (to.y - from.y) * (x - from.x) / (to.x - from.x), 1, kMaxWorldSide},
         id);
  }
}

inline Velocity mean_velocity(const World& world, const std::string& id, Rect area = kEverywhere) {
  Velocity sum;
  const int cells = count(world, id, area);
  for_each_cell_of(world, id, area, [&](Point at) {
    sum = {sum.x + world.velocity_at(at).x / cells, sum.y + world.velocity_at(at).y / cells};
  });
  return sum;
}

}  // namespace scree::test
