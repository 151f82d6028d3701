#include "io/scene/shapes.h"

#include <algorithm>
#include <cstdlib>
#include <limits>
#include <utility>

#include "base/sort.h"

namespace scree::io {
namespace {

/// What one more row or step of a line costs, in cells.
constexpr std::int64_t kRowCost = 16;

std::int64_t divide_to_nearest(std::int64_t dividend, std::int64_t divisor) {
  const std::int64_t magnitude = (std::abs(dividend) + std::abs(divisor) / 2) / std::abs(divisor);
  return (dividend < 0) == (divisor < 0) ? magnitude : -magnitude;
}

/// The cells at each end of a row of a box that lie outside the ellipse in it.
int ellipse_inset(Size box, int row) {
  // In half cells, so that the centres of cells are whole numbers.
  const std::int64_t width = box.width;
  const std::int64_t height = box.height;
  const std::int64_t dy = 2 * std::int64_t{row} + 1 - height;
  const std::int64_t most = width * width * (height * height - dy * dy) / (height * height);
  int low = 0;
  int high = (box.width - 1) / 2;
  while (low < high) {
    const int middle = (low + high) / 2;
    const std::int64_t dx = width - 1 - 2 * std::int64_t{middle};
    if (dx * dx <= most) {
      high = middle;
    } else {
      low = middle + 1;
    }
  }
  return low;
}

}  // namespace

bool Raster::afford(std::int64_t cost) {
  allowance_ -= cost;
  return !exhausted();
}

std::vector<Rect> Raster::take() { return std::exchange(areas_, {}); }

void Raster::box(Rect box) {
  const Rect area = intersect(box, {0, 0, world_.width, world_.height});
  if (afford((kRowCost + area.width) * std::max(area.height, 1)) && !area.empty()) {
    areas_.push_back(area);
  }
}

void Raster::ellipse(Rect box) {
  for (int y = std::max(box.y, 0); y < std::min(box.bottom(), world_.height); ++y) {
    const int inset = ellipse_inset({box.width, box.height}, y - box.y);
    this->box({box.x + inset, y, box.width - 2 * inset, 1});
  }
}

void Raster::line(std::span<const Point> points, int thickness) {
  std::vector<int> insets(thickness);
  for (int row = 0; row < thickness; ++row)
    insets[row] = ellipse_inset({thickness, thickness}, row);
  for (std::size_t i = 1; i < points.size(); ++i) segment(points[i - 1], points[i], insets);
}

void Raster::segment(Point from, Point to, std::span<const int> insets) {
  const int thickness = static_cast<int>(insets.size());
  const int length = std::max({std::abs(to.x - from.x), std::abs(to.y - from.y), 1});
  if (!afford(std::int64_t{length} * (thickness + kRowCost))) return;
  const int top = std::min(from.y, to.y);
  std::vector<std::pair<int, int>> rows(
      std::abs(to.y - from.y) + thickness,
      {std::numeric_limits<int>::max(), std::numeric_limits<int>::min()});
  for (std::int64_t i = 0; i <= length; ++i) {
    const auto x = static_cast<int>(from.x + divide_to_nearest(i * (to.x - from.x), length));
    const auto y = static_cast<int>(from.y + divide_to_nearest(i * (to.y - from.y), length));
    for (int row = 0; row < thickness; ++row) {
      auto& [left, right] = rows[y - top + row];
      left = std::min(left, x + insets[row]);
      right = std::max(right, x + thickness - insets[row]);
    }
  }
  int y = top - thickness / 2;
  for (const auto& [left, right] : rows) box({left - thickness / 2, y++, right - left, 1});
}

void Raster::polygon(std::span<const Point> points) {
  std::vector<int> crossings;
  for (int y = 0; y < world_.height && afford(2 * static_cast<std::int64_t>(points.size())); ++y) {
    crossings.clear();
    Point a = points.back();
    for (const Point b : points) {
      if ((a.y <= y) != (b.y <= y)) {
        const std::int64_t run = (2 * std::int64_t{y - a.y} + 1) * (b.x - a.x);
        crossings.push_back(a.x +
                            static_cast<int>(divide_to_nearest(run, 2 * std::int64_t{b.y - a.y})));
      }
      a = b;
    }
    detail::sort_all(crossings);
    for (std::size_t i = 1; i < crossings.size(); i += 2) {
      box({crossings[i - 1], y, crossings[i] - crossings[i - 1], 1});
    }
  }
}

}  // namespace scree::io
