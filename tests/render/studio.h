// Worlds of the standard pack to draw, and measures of their pictures.
#pragma once

#include <gmock/gmock.h>

#include "grid/area.h"
#include "scree/render.h"
#include "support/survey.h"

namespace scree::test {

inline World stage(Size size, TimeOfDay time = TimeOfDay::kDusk) {
  World world = empty_world(size, {standard(), 1});
  world.set_time_of_day(time);
  return world;
}

inline Color pixel_at(const Image& image, Point at) {
  const std::uint32_t pixel = image.pixels.at(at.y * image.size.width + at.x);
  return {static_cast<std::uint8_t>(pixel), static_cast<std::uint8_t>(pixel >> 8),
          static_cast<std::uint8_t>(pixel >> 16)};
}

template <typename Measure>
double mean_over(const Image& image, Rect area, const Measure& measure) {
  double sum = 0;
  for (int y = area.y; y < area.bottom(); ++y) {
    for (int x = area.x; x < area.right(); ++x) sum += measure(pixel_at(image, {x, y}));
  }
  return sum / area.width / area.height;
}

/// From 0 to 255.
inline double brightness(const Image& image, Rect area) {
  return mean_over(image, area,
                   [](Color color) { return (color.red + color.green + color.blue) / 3.0; });
}

inline bool is_fiery(Color color) {
  return color.red > 170 && color.green + color.blue < 2 * color.red - 20;
}

/// The share of an area that shows flame.
inline double fiery(const Image& image, Rect area) { return mean_over(image, area, is_fiery); }

}  // namespace scree::test
