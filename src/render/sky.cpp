#include "render/sky.h"

#include "base/noise.h"

namespace scree::detail {

void Sky::paint(Point at, int height, Pixel* pixels) const {
  const int down = at.y * 768 / height;
  const Pixel color = down < 512 ? mix(zenith, middle, down / 2) : mix(middle, horizon, down - 512);
  std::fill_n(pixels, kPatch, color);
  if (!starry) return;
  // They are faint, and fade toward the horizon, so that none is taken for a grain.
  const std::uint32_t roll = noise(at.x, at.y, 0);
  if (roll % 8 != 0) return;
  const int faintness = static_cast<int>(roll >> 12) + 3;
  pixels[roll / 8 % kPatch] = mix(color, pixel_of(190, 204, 255), (768 - down) / 2 / faintness);
}

Sky sky_of(const World& world, Effects effects) {
  switch (world.time_of_day()) {
    case TimeOfDay::kDay:
      return {
          pixel_of(74, 128, 196), pixel_of(138, 182, 226), pixel_of(204, 222, 234), 0, 36, false};
    case TimeOfDay::kNight: {
      // With no light cast, matter must show without it.
      const Pixel darkness = scaled(0x0098B4C0, effects == Effects::kAll ? 256 : 150);
      return {pixel_of(2, 3, 10), pixel_of(6, 9, 22), pixel_of(12, 18, 38), darkness, 84, true};
    }
    case TimeOfDay::kDusk:
      break;
  }
  const Color air = world.pack().info(kEmpty).color;
  return {pixel_of(air.red - 2, air.green, air.blue + 10),
          pixel_of(air.red + 16, air.green + 16, air.blue + 38),
          pixel_of(air.red + 50, air.green + 28, air.blue + 44),
          0,
          68,
          false};
}

}  // namespace scree::detail
