#include "editor/edit.h"

#include <cmath>
#include <vector>

#include "grid/grid.h"
#include "render/noise.h"

namespace scree::editor {
namespace {

constexpr std::uint32_t kSprayOneIn = 24;

/// One touch of the heat tool. It is gentle near the air's temperature, where water freezes and
/// boils, and still melts iron in a few seconds.
double warmed(double celsius, int warmth) {
  return celsius + warmth * (2 + std::abs(celsius - kAirTemperature) / 50);
}

Wind wind_along(Point push) {
  const double length = std::sqrt(1.0 * push.x * push.x + 1.0 * push.y * push.y);
  if (length == 0) return {};
  return {push.x * detail::kMaxWindSpeed / length, push.y * detail::kMaxWindSpeed / length};
}

void paint_row(World& world, Rect row, const Ink& ink) {
  // A cell that is already right stays as it is, or a held brush would make it shimmer.
  const auto wanted = [&](int x) {
    const ElementId found = detail::element_of(world.grid().cells(row.y)[x]);
    if (found == ink.element || found != ink.only.value_or(found)) return false;
    return ink.spray == 0 || detail::noise(x, row.y, ink.spray) % kSprayOneIn == 0;
  };
  for (int x = row.x; x < row.right(); ++x) {
    const int start = x;
    while (x < row.right() && wanted(x)) ++x;
    if (x > start) world.fill({start, row.y, x - start, 1}, {.element = ink.element});
  }
}

void treat_row(World& world, Rect row, const Ink& ink) {
  for (Point at{row.x, row.y}; at.x < row.right(); ++at.x) {
    if (world.element_at(at) == kEmpty) continue;
    if (ink.kind == Ink::Kind::kTint) {
      world.set_tint(at, ink.tint);
    } else {
      world.set_temperature(at, warmed(world.temperature_at(at), ink.warmth));
    }
  }
}

}  // namespace

void apply(const Edit& edit, World& world) {
  for (const Rect& whole_row : edit.rows) {
    const Rect row = intersect(whole_row, bounds_of(world));
    if (edit.ink.kind == Ink::Kind::kElement) {
      paint_row(world, row, edit.ink);
    } else if (edit.ink.kind == Ink::Kind::kWind) {
      world.blow(row, wind_along(edit.ink.push));
    } else {
      treat_row(world, row, edit.ink);
    }
  }
}

void flood(World& world, Point start, ElementId element) {
  const Rect bounds = bounds_of(world);
  const ElementId old = world.element_at(start);
  if (old == element) return;
  const auto is_old = [&](int x, int y) {
    return bounds.contains({x, y}) && detail::element_of(world.grid().cells(y)[x]) == old;
  };

  std::vector<Point> seeds{start};
  while (!seeds.empty()) {
    const Point seed = seeds.back();
    seeds.pop_back();
    if (!is_old(seed.x, seed.y)) continue;
    int left = seed.x;
    int right = seed.x + 1;
    while (is_old(left - 1, seed.y)) --left;
    while (is_old(right, seed.y)) ++right;
    world.fill({left, seed.y, right - left, 1}, {.element = element});
    for (const int y : {seed.y - 1, seed.y + 1}) {
      for (int x = left; x < right; ++x) {
        if (is_old(x, y) && (x == left || !is_old(x - 1, y))) seeds.push_back({x, y});
      }
    }
  }
}

}  // namespace scree::editor
