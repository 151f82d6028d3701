// The air is a coarse field of nodes, each a square of cells. A node holds its pressure, its lift,
// and the wind through its right and lower faces. Still air is all zeros, and costs nothing.
#pragma once

#include <atomic>
#include <cstdint>
#include <vector>

#include "grid/activity.h"
#include "grid/planes.h"

namespace scree::detail {

/// A tile's nodes, each way.
inline constexpr int kTileNodes = kTileHeight / kAirScale;
static_assert(kTileHeight == kSegmentWidth);

struct AirPlanes {
  AirValue* wind_x = nullptr;
  AirValue* wind_y = nullptr;
  AirValue* pressure = nullptr;
  AirValue* lift = nullptr;  ///< The warmth that makes it rise.
};

class Air {
 public:
  Air(Size world, std::ptrdiff_t stride);
  void attach(AirPlanes planes) { planes_ = planes; }
  /// False if the pack has no use for air. Nothing may then drive it.
  explicit operator bool() const { return planes_.wind_x != nullptr; }

  [[nodiscard]] const AirPlanes& planes() const { return planes_; }
  [[nodiscard]] Size size() const { return size_; }
  [[nodiscard]] Size tiles() const { return tiles_; }
  [[nodiscard]] std::ptrdiff_t stride() const { return stride_; }
  [[nodiscard]] std::ptrdiff_t index(Point node) const { return node.y * stride_ + node.x; }
  [[nodiscard]] static Point node_of(Point cell) {
    return {cell.x / kAirScale, cell.y / kAirScale};
  }

  /// In `kWindUnit`s, at a cell within the world.
  [[nodiscard]] Point wind_at(Point cell) const {
    const std::ptrdiff_t at = index(node_of(cell));
    const auto blend = [](int before, int after, int place) {
      const int share = 2 * (place % kAirScale) + 1;
      return (before * (2 * kAirScale - share) + after * share) / (2 * kAirScale);
    };
    return {blend(planes_.wind_x[at - 1], planes_.wind_x[at], cell.x),
            blend(planes_.wind_y[at - stride_], planes_.wind_y[at], cell.y)};
  }

  // Strips may call these side by side, each for the nodes within its reach.

  /// Sets the wind through a node's faces, along each axis on which it is not 0.
  void blow(Point node, Point wind);
  void press(Point node, int pressure) { add(planes_.pressure, node, pressure); }
  void warm(Point node, int lift) { add(planes_.lift, node, lift); }
  void disturb(Point node) { set_windy({node.x / kTileNodes, node.y / kTileNodes}); }

  /// Whether any value may be other than 0: in a tile, and at all.
  [[nodiscard]] bool windy(Point tile) const { return windy_[tile_number(tile)] != 0; }
  [[nodiscard]] bool calm() const { return calm_.load(std::memory_order_relaxed); }
  void set_windy(Point tile) {
    windy_[tile_number(tile)] = 1;
    if (calm()) calm_.store(false, std::memory_order_relaxed);
  }
  void forget_wind();

 private:
  [[nodiscard]] std::size_t tile_number(Point tile) const {
    return static_cast<std::size_t>(tile.y) * tiles_.width + tile.x;
  }
  void add(AirValue* plane, Point node, int amount);

  Size size_;
  Size tiles_;
  std::ptrdiff_t stride_;
  AirPlanes planes_;
  std::vector<std::uint8_t> windy_;
  std::atomic<bool> calm_ = true;
};

}  // namespace scree::detail
