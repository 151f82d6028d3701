#include "world/stamp.h"

#include <cmath>

namespace scree {

Stamp Stamp::copy(const World& world, Rect area) {
  Stamp stamp{world.pack(), {area.width, area.height}};
  stamp.grains.reserve(static_cast<std::size_t>(area.width) * area.height);
  for (int y = area.y; y < area.bottom(); ++y) {
    for (int x = area.x; x < area.right(); ++x) {
      stamp.grains.push_back({world.element_at({x, y}),
                              static_cast<std::int16_t>(std::lround(world.temperature_at({x, y}))),
                              world.tint_at({x, y})});
    }
  }
  return stamp;
}

Stamp Stamp::turned(Turn how) const {
  Stamp turned{pack, how == Turn::kRotate ? Size{size.height, size.width} : size};
  turned.grains.reserve(grains.size());
  for (int y = 0; y < turned.size.height; ++y) {
    for (int x = 0; x < turned.size.width; ++x) {
      const int mirrored_x = turned.size.width - 1 - x;
      turned.grains.push_back(how == Turn::kRotate           ? at({y, mirrored_x})
                              : how == Turn::kFlipHorizontal ? at({mirrored_x, y})
                                                             : at({x, size.height - 1 - y}));
    }
  }
  return turned;
}

std::optional<Color> Stamp::color_at(Point place) const {
  const Grain& grain = at(place);
  if (grain.element == kEmpty) return {};
  return grain.tint.value_or(pack.info(grain.element).color);
}

}  // namespace scree
