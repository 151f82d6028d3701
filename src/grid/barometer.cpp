#include "grid/barometer.h"

#include <queue>
#include <set>
#include <tuple>

namespace scree::detail {
namespace {

/// In cells. A way to the surface that is harder to find than this is taken to be none.
constexpr std::size_t kLongestSearch = 200'000;

Pressure of_air(const Grid& grid, Point at) {
  const Space* const space = grid.space_at(at);
  return space != nullptr ? space->pressure : kAtmosphere;
}

/// A cell of liquid, and how much harder the first is pressed, in halves of a unit of weight.
struct Step {
  Point at;
  std::int64_t load;

  bool operator<(const Step& other) const {
    return std::tie(other.at.y, other.at.x) < std::tie(at.y, at.x);
  }
};

}  // namespace

Pressure pressure_at(const Grid& grid, Point at, Label avoided) {
  const auto key = [&](Point cell) { return grid.keys(cell.y)[cell.x]; };
  if (!is_liquid(key(at))) return of_air(grid, at);
  const auto density = [&](Point cell) { return is_liquid(key(cell)) ? grid.density(cell) : 0; };
  const auto reading = [&](Pressure air, std::int64_t load) {
    return static_cast<Pressure>(
        std::clamp<std::int64_t>(air + pressure_of(load) / 2, 0, kMostPressure));
  };
  std::priority_queue<Step> highest;
  std::set<Index> seen{grid.index(at.x, at.y)};
  std::optional<std::int64_t> under_roof;
  for (highest.push({at, 0}); !highest.empty() && seen.size() < kLongestSearch;) {
    const Step step = highest.top();
    highest.pop();
    if (step.at.y == 0) return reading(kAtmosphere, step.load + density(step.at));
    for (const Point side : {Point{0, -1}, Point{-1, 0}, Point{1, 0}, Point{0, 1}}) {
      const Point next{step.at.x + side.x, step.at.y + side.y};
      const std::int64_t load =
          step.load - std::int64_t{side.y} * (density(step.at) + density(next));
      // A bubble is no surface.
      const bool is_bubble = is_gas(key(next)) && is_liquid(key({next.x, next.y - 1}));
      if (is_liquid(key(next)) || is_bubble) {
        if (seen.insert(grid.index(next.x, next.y)).second) highest.push({next, load});
      } else if (is_air(key(next)) && (avoided == 0 || (grid.label(next) & kIdBits) != avoided)) {
        return reading(of_air(grid, next), load);
      } else if (side.y < 0) {
        under_roof = std::max(under_roof.value_or(load), load);
      }
    }
  }
  return reading(of_air(grid, at), under_roof.value_or(0));
}

}  // namespace scree::detail
