// Measures of where things are in a world, or in the reference's sandbox.
#pragma once

#include <algorithm>
#include <string>
#include <vector>

#include "support/picture.h"

namespace scree::test {

inline constexpr Rect kEverywhere{0, 0, kMaxWorldSide, kMaxWorldSide};

inline void fill(World& world, Rect area, const std::string& id, Paint paint = {}) {
  paint.element = id_of(world.pack(), id);
  world.fill(area, paint);
}

template <typename Simulation, typename Visit>
void for_each_cell_of(const Simulation& world, const std::string& id, Rect area, Visit visit) {
  const ElementId element = id_of(world.pack(), id);
  area = intersect(area, {0, 0, world.size().width, world.size().height});
  for (int y = area.y, bottom = area.bottom(), right = area.right(); y < bottom; ++y) {
    for (int x = area.x; x < right; ++x) {
      if (world.element_at({x, y}) == element) visit(Point{x, y});
    }
  }
}

template <typename Simulation>
int count(const Simulation& world, const std::string& id, Rect area = kEverywhere) {
  int cells = 0;
  for_each_cell_of(world, id, area, [&](Point) { ++cells; });
  return cells;
}

/// The smallest rectangle that holds all of an element.
template <typename Simulation>
Rect extent(const Simulation& world, const std::string& id, Rect area = kEverywhere) {
  Point low{kMaxWorldSide, kMaxWorldSide};
  Point high{-1, -1};
  for_each_cell_of(world, id, area, [&](Point at) {
    low = {std::min(low.x, at.x), std::min(low.y, at.y)};
    high = {std::max(high.x, at.x), std::max(high.y, at.y)};
  });
  return high.x < 0 ? Rect{} : Rect{low.x, low.y, high.x - low.x + 1, high.y - low.y + 1};
}

struct Centre {
  double x = 0;
  double y = 0;
};

template <typename Simulation>
Centre centre(const Simulation& world, const std::string& id, Rect area = kEverywhere) {
  Centre sum;
  int cells = 0;
  for_each_cell_of(world, id, area, [&](Point at) {
    sum = {sum.x + at.x, sum.y + at.y};
    ++cells;
  });
  return {sum.x / cells, sum.y / cells};
}

/// How many cells of an element each column holds.
template <typename Simulation>
std::vector<int> depths(const Simulation& world, const std::string& id, Rect area = kEverywhere) {
  area = intersect(area, {0, 0, world.size().width, world.size().height});
  std::vector<int> columns(area.width);
  for_each_cell_of(world, id, area, [&](Point at) { ++columns[at.x - area.x]; });
  return columns;
}

/// From the least to the greatest.
inline int range_of(const std::vector<int>& values) {
  const auto [least, greatest] = std::minmax_element(values.begin(), values.end());
  return *greatest - *least;
}

inline double mean_temperature(const World& world, const std::string& id, Rect area = kEverywhere) {
  double sum = 0;
  for_each_cell_of(world, id, area, [&](Point at) { sum += world.temperature_at(at); });
  return sum / count(world, id, area);
}

/// Steps until `done()`, and says whether that came within `most` steps.
template <typename Simulation, typename Done>
bool step_until(Simulation& world, int most, Done done) {
  for (int step = 0; step < most && !done(); ++step) world.step();
  return done();
}

inline bool comes_to_rest(World& world, int most) {
  return step_until(world, most, [&] { return world.at_rest(); });
}

}  // namespace scree::test
