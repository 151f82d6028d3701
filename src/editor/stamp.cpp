#include "editor/stamp.h"

#include <cmath>
#include <utility>

namespace scree::editor {

Stamp::Stamp(const World& world, Rect area) : pack_(world.pack()), size_{area.width, area.height} {
  grains_.reserve(static_cast<std::size_t>(area.width) * area.height);
  for (int y = area.y; y < area.bottom(); ++y) {
    for (int x = area.x; x < area.right(); ++x) {
      grains_.push_back({world.element_at({x, y}),
                         static_cast<std::int16_t>(std::lround(world.temperature_at({x, y}))),
                         world.tint_at({x, y})});
    }
  }
}

void Stamp::turn(Turn how) {
  const Size size = how == Turn::kRotate ? Size{size_.height, size_.width} : size_;
  std::vector<Grain> turned;
  turned.reserve(grains_.size());
  for (int y = 0; y < size.height; ++y) {
    for (int x = 0; x < size.width; ++x) {
      const int mirrored_x = size.width - 1 - x;
      turned.push_back(how == Turn::kRotate           ? grain_at(y, mirrored_x)
                       : how == Turn::kFlipHorizontal ? grain_at(mirrored_x, y)
                                                      : grain_at(x, size.height - 1 - y));
    }
  }
  size_ = size;
  grains_ = std::move(turned);
}

Rect Stamp::bounds_around(Point middle) const {
  return {middle.x - size_.width / 2, middle.y - size_.height / 2, size_.width, size_.height};
}

void Stamp::paste(World& world, Point middle) const {
  std::vector<ElementId> elements(pack_.size());
  for (int element = 1; element < pack_.size(); ++element) {
    elements[element] = world.pack().find(pack_.info(element).id).value_or(kEmpty);
  }
  const Rect bounds = bounds_around(middle);
  for (int y = 0; y < size_.height; ++y) {
    for (int x = 0; x < size_.width; ++x) {
      const Grain& grain = grain_at(x, y);
      if (elements[grain.element] == kEmpty) continue;
      const Point at{bounds.x + x, bounds.y + y};
      world.paint(at, {.element = elements[grain.element]});
      // Only when it differs, since the first temperature set gives a world its plane of heat.
      if (std::lround(world.temperature_at(at)) != grain.celsius) {
        world.set_temperature(at, grain.celsius);
      }
      if (grain.tint) world.set_tint(at, grain.tint);
    }
  }
}

std::optional<Color> Stamp::color_at(Point at) const {
  const Grain& grain = grain_at(at.x, at.y);
  if (grain.element == kEmpty) return {};
  return grain.tint.value_or(pack_.info(grain.element).color);
}

}  // namespace scree::editor
