// Air goes from the middle of one node to the middle of the next, along either of the two lines of
// cells that join them. A wall, however thin or slanted, cuts both.
#include <algorithm>
#include <array>

#include "rules/air/airflow.h"

namespace scree::detail {
namespace {

/// The cells of a segment that air gets through: gas, what is falling, and fans.
Mask porous(const Grid& grid, const Kernels& kernels, int column, int y) {
  if (y >= grid.size().height || column >= grid.activity().columns()) return 0;
  const Index at = grid.index(column * kSegmentWidth, y);
  const Classes classes = kernels.classes(grid.particle_planes().keys + at);
  Mask open = classes.air();
  const Speed* const speeds = grid.plane<Speed>(Plane::kSpeed);
  if (speeds != nullptr && ~(open | classes.fixed) != 0) open |= kernels.at_least(speeds + at, 1);
  if (classes.fixed == 0) return open;
  for (const ElementId fan : grid.present().with(kBlows)) {
    open |= kernels.of_element(grid.particle_planes().cells + at, fan);
  }
  return open;
}

/// The rows of a tile, and the first three of the tile below it.
using TileRows = std::array<Mask, kTileHeight + kAirScale - 1>;

TileRows porous_rows(const Grid& grid, const Kernels& kernels, int column, int top) {
  TileRows rows{};
  for (std::size_t y = 1; y < rows.size(); ++y) {
    rows[y] = porous(grid, kernels, column, top + static_cast<int>(y));
  }
  return rows;
}

/// From one middle to the far side of the next: cells 1 to 6.
constexpr int kSpan = kAirScale + 2;

/// The cells from which a whole span is open to the right.
Mask open_rightward(Mask row, Mask next) {
  Mask open = row;
  if ((row & next) == kAllCells) return open;
  for (int i = 1; i < kSpan; ++i) open &= row >> i | next << (kSegmentWidth - i);
  return open;
}

void close(Mask open, int count, AirValue* wind, AirValue* marks) {
  constexpr Mask kMiddles = 0x2222222222222222;
  if (count == kTileNodes && (open & kMiddles) == kMiddles) {
    std::fill_n(marks, kTileNodes, -1);
    return;
  }
  for (int x = 0; x < count; ++x) {
    marks[x] = has(open, x * kAirScale + 1) ? -1 : 0;
    wind[x] = static_cast<AirValue>(wind[x] & marks[x]);
  }
}

}  // namespace

void close_faces(const Grid& grid, const Kernels& kernels, Rect nodes, NextAir next) {
  const Air& air = grid.air();
  const int top = nodes.y * kAirScale;
  TileRows beside = porous_rows(grid, kernels, nodes.x / kTileNodes, top);
  for (int x = nodes.x; x < nodes.right(); x += kTileNodes) {
    const TileRows rows = beside;
    beside = porous_rows(grid, kernels, x / kTileNodes + 1, top);
    const int count = std::min(kTileNodes, nodes.right() - x);
    for (int y = 0; y < nodes.height; ++y) {
      const int middle = y * kAirScale + 1;
      const Mask right = open_rightward(rows[middle], beside[middle]) |
                         open_rightward(rows[middle + 1], beside[middle + 1]);
      Mask down = kAllCells;
      for (int i = 0; i < kSpan; ++i) down &= rows[middle + i];
      const Index at = air.index({x, nodes.y + y});
      close(right, count, air.planes().wind_x + at, next.wind_x + at);
      close(down | down >> 1, count, air.planes().wind_y + at, next.wind_y + at);
    }
  }
}

}  // namespace scree::detail
