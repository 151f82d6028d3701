#include "grid/air.h"

#include <algorithm>

namespace scree::detail {

Air::Air(Size world, std::ptrdiff_t stride)
    : size_(info_of(Plane::kPressure).size_in(world)),
      tiles_{(size_.width + kTileNodes - 1) / kTileNodes,
             (size_.height + kTileNodes - 1) / kTileNodes},
      stride_(stride),
      windy_(tile_number({0, tiles_.height})) {}

void Air::blow(Point node, Point wind) {
  const auto set_faces = [&](AirValue* plane, Point before, int speed) {
    if (speed == 0) return;
    for (const Point each : {before, node}) {
      if (each.x < 0 || each.y < 0) continue;
      plane[index(each)] = static_cast<AirValue>(std::clamp(speed, -kMaxAirValue, kMaxAirValue));
      disturb(each);
    }
  };
  set_faces(planes_.wind_x, {node.x - 1, node.y}, wind.x);
  set_faces(planes_.wind_y, {node.x, node.y - 1}, wind.y);
}

void Air::add(AirValue* plane, Point node, int amount) {
  const std::ptrdiff_t at = index(node);
  plane[at] = static_cast<AirValue>(std::clamp(plane[at] + amount, -kMaxAirValue, kMaxAirValue));
  disturb(node);
}

void Air::forget_wind() {
  std::fill(windy_.begin(), windy_.end(), 0);
  calm_.store(true, std::memory_order_relaxed);
}

}  // namespace scree::detail
