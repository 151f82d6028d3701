#include "scree/queries.h"

#include <algorithm>
#include <cmath>
#include <limits>

#include "grid/grid.h"

namespace scree {
namespace {

using detail::operator+;  // NOLINT(misc-unused-using-decls): the linter misses its uses.

bool counts(const World& world, Point at, Movement up_to) {
  const ElementId element = world.element_at(at);
  return element != kEmpty && world.pack().info(element).movement <= up_to;
}

/// A ray along one axis, in shares of its length.
struct RayAxis {
  static constexpr double kNever = std::numeric_limits<double>::infinity();

  double from;
  double way;
  int cells;

  [[nodiscard]] int sign() const { return way > 0 ? 1 : -1; }
  [[nodiscard]] double reaches(int line) const { return way != 0 ? (line - from) / way : kNever; }
  [[nodiscard]] double enters() const {
    if (way != 0) return reaches(way > 0 ? 0 : cells);
    return from >= 0 && from < cells ? -kNever : kNever;
  }
  [[nodiscard]] double leaves(int cell) const { return reaches(way > 0 ? cell + 1 : cell); }
  [[nodiscard]] double at(double share) const { return from + way * share; }
  [[nodiscard]] int cell_at(double share) const {
    return static_cast<int>(std::clamp(std::floor(at(share)), 0.0, cells - 1.0));
  }
};

bool is_clear(const World& world, Rect area, Movement up_to) {
  if (intersect(area, world.grid().bounds()) != area) return false;
  for (int y = area.y; y < area.bottom(); ++y) {
    for (int x = area.x; x < area.right(); ++x) {
      if (counts(world, {x, y}, up_to)) return false;
    }
  }
  return true;
}

/// Clockwise, from the top side of a cell.
constexpr Point kAlong[] = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};
constexpr Point kStartOfSide[] = {{0, 0}, {1, 0}, {1, 1}, {0, 1}};

/// Douglas and Peucker's method, on a loop.
std::vector<Point> simplified(const std::vector<Point>& loop, double tolerance) {
  const std::size_t count = loop.size();
  std::vector<bool> kept(count);
  kept[0] = kept[count / 2] = true;
  for (std::vector<std::pair<std::size_t, std::size_t>> left{{0, count / 2}, {count / 2, count}};
       !left.empty();) {
    const auto [first, last] = left.back();
    left.pop_back();
    const Point a = loop[first];
    const double x = loop[last % count].x - a.x;
    const double y = loop[last % count].y - a.y;
    double farthest = tolerance * tolerance;
    std::size_t worst = first;
    for (std::size_t i = first + 1; i < last; ++i) {
      const double right = loop[i].x - a.x;
      const double down = loop[i].y - a.y;
      const double share =
          std::clamp((right * x + down * y) / std::max(x * x + y * y, 1.0), 0.0, 1.0);
      const double squared =
          (right - share * x) * (right - share * x) + (down - share * y) * (down - share * y);
      if (squared <= farthest) continue;
      farthest = squared;
      worst = i;
    }
    if (worst == first) continue;
    kept[worst] = true;
    left.insert(left.end(), {{first, worst}, {worst, last}});
  }
  std::vector<Point> corners;
  for (std::size_t i = 0; i < count; ++i) {
    if (kept[i]) corners.push_back(loop[i]);
  }
  return corners.size() < 3 ? loop : corners;
}

}  // namespace

std::optional<Hit> cast_ray(const World& world, Position from, Position to, Movement up_to) {
  const RayAxis x{from.x, to.x - from.x, world.size().width};
  const RayAxis y{from.y, to.y - from.y, world.size().height};
  if (!std::isfinite(x.way) || !std::isfinite(y.way)) return {};
  double share = std::max({0.0, x.enters(), y.enters()});
  if (share > 1) return {};
  Point cell{x.cell_at(share), y.cell_at(share)};
  // It may pass the world by.
  if (share > std::min(x.leaves(cell.x), y.leaves(cell.y))) return {};
  Point normal = share == 0                ? Point{}
                 : x.enters() > y.enters() ? Point{-x.sign(), 0}
                                           : Point{0, -y.sign()};
  while (share <= 1 && world.grid().bounds().contains(cell)) {
    if (counts(world, cell, up_to))
      return Hit{cell, world.element_at(cell), {x.at(share), y.at(share)}, normal};
    const bool goes_across = x.leaves(cell.x) < y.leaves(cell.y);
    share = goes_across ? x.leaves(cell.x) : y.leaves(cell.y);
    normal = goes_across ? Point{-x.sign(), 0} : Point{0, -y.sign()};
    cell = {cell.x - normal.x, cell.y - normal.y};
  }
  return {};
}

BoxMove move_box(const World& world, Rect box, Point by, int climb, Movement up_to) {
  if (box.empty() || intersect(box, world.grid().bounds()) != box)
    return {box, by.x != 0, by.y != 0};
  const auto row_is_clear = [&](int y) { return is_clear(world, {box.x, y, box.width, 1}, up_to); };
  const auto step_across = [&](int way) {
    const int column = way > 0 ? box.right() : box.x - 1;
    const int highest = row_is_clear(box.bottom()) ? 0 : std::min(climb, box.y);
    for (int rise = 0; rise == 0 || (rise <= highest && row_is_clear(box.y - rise)); ++rise) {
      if (!is_clear(world, {column, box.y - rise, 1, box.height}, up_to)) continue;
      box = {box.x + way, box.y - rise, box.width, box.height};
      return true;
    }
    return false;
  };
  const Point way{by.x > 0 ? 1 : -1, by.y > 0 ? 1 : -1};
  while (by.x != 0 && step_across(way.x)) by.x -= way.x;
  for (; by.y != 0 && row_is_clear(way.y > 0 ? box.bottom() : box.y - 1); by.y -= way.y)
    box.y += way.y;
  return {box, by.x != 0, by.y != 0, !row_is_clear(box.bottom())};
}

std::vector<std::vector<Point>> outlines(const World& world, Rect area, double tolerance,
                                         Movement up_to) {
  area = intersect(area, world.grid().bounds());
  const auto is_full = [&](Point at) { return area.contains(at) && counts(world, at, up_to); };
  std::vector<bool> top_seen(static_cast<std::size_t>(area.width) * area.height);
  const auto seen = [&](Point at) {
    return top_seen[static_cast<std::size_t>(at.y - area.y) * area.width + at.x - area.x];
  };
  std::vector<std::vector<Point>> loops;
  for (std::size_t place = 0; place < top_seen.size(); ++place) {
    const Point start{area.x + static_cast<int>(place % area.width),
                      area.y + static_cast<int>(place / area.width)};
    if (top_seen[place] || !is_full(start) || is_full({start.x, start.y - 1})) continue;
    std::vector<Point> loop;
    Point cell = start;
    for (int side = 0; side != 0 || !seen(cell);) {
      if (side == 0) seen(cell) = true;
      const int was = side;
      const Point ahead = cell + kAlong[side];
      const Point outward = ahead + kAlong[(side + 3) % 4];
      if (!is_full(ahead)) {
        side = (side + 1) % 4;
      } else if (is_full(outward)) {
        cell = outward;
        side = (side + 3) % 4;
      } else {
        cell = ahead;
      }
      if (side != was) loop.push_back(cell + kStartOfSide[side]);
    }
    loops.push_back(tolerance > 0 ? simplified(loop, tolerance) : std::move(loop));
  }
  return loops;
}

}  // namespace scree
