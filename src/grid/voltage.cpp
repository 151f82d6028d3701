#include "grid/voltage.h"

namespace scree::detail {

Point downhill_at(const Grid& grid, Point at) {
  const auto fall = [&](Point way) {
    const auto voltage = [&](Point cell) -> std::int64_t {
      const Measure found =
          grid.bounds().contains(cell) ? grid.value<Measure>(Plane::kVoltage, cell) : 0;
      return found != 0 ? found : grid.value<Measure>(Plane::kVoltage, at);
    };
    return voltage({at.x - way.x, at.y - way.y}) - voltage(at + way);
  };
  const std::int64_t right = fall({1, 0});
  const std::int64_t down = fall({0, 1});
  return std::abs(right) > std::abs(down) ? Point{right > 0 ? 1 : -1, 0}
                                          : Point{0, down > 0 ? 1 : -1};
}

}  // namespace scree::detail
