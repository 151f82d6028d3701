#include "render/devices.h"

#include <bit>

#include "grid/square_root.h"
#include "grid/voltage.h"

namespace scree::detail {
namespace {

/// `place` is in 256ths of the way from one colour to the next.
Pixel color_along(std::span<const Color> colors, int place) {
  place = std::clamp(place, 0, static_cast<int>(colors.size() - 1) * 256 - 1);
  return mix(pixel_of(colors[place / 256]), pixel_of(colors[place / 256 + 1]), place % 256);
}

}  // namespace

Pixel color_of_light(int wavelength) {
  constexpr std::array<Color, 7> kRainbow{{{140, 30, 255},
                                           {30, 80, 255},
                                           {0, 220, 220},
                                           {70, 255, 20},
                                           {255, 200, 0},
                                           {255, 30, 16},
                                           {235, 0, 16}}};
  return wavelength == 0 ? pixel_of(255, 250, 235)
                         : color_along(kRainbow, (wavelength - kViolet) * 256 / 50);
}

int brightness_at(const Grid& grid, Point at) {
  const auto load = grid.value<Measure>(Plane::kPower, at);
  // With less, it can only be lit by logic.
  if (load < kLeastLoad ||
      grid.materials().element(element_of(grid.cells(at.y)[at.x])).rated_power == 0)
    return 256;
  const int share = static_cast<int>(std::min<Measure>(load, kFullLoad)) * 256 / kFullLoad;
  return (share + square_root(std::int64_t{share} * 256)) / 2;
}

void paint_devices(const Sampler& sampler, const Samples& row, Point at, Pixel* pixels) {
  const Grid& grid = sampler.grid();
  for (int x = 0; x < row.count; ++x) {
    const ElementId id = element_of(row.cells[x]);
    if ((grid.materials().traits(id) & (kResists | kKeepsSetting)) == 0) continue;
    const Element& element = grid.materials().element(id);
    const Point cell = sampler.cell_of({at.x + x, at.y});
    if (element.when_unpowered)
      pixels[x] = mix(pixel_of(grid.materials().element(*element.when_unpowered).info.color),
                      pixels[x], brightness_at(grid, cell));
    if (element.needs_current && grid.reading(cell) != 0)
      pixels[x] = mix(pixels[x], pixel_of(255, 244, 150), 56);
    if (element.filters > 0) pixels[x] = scaled(color_of_light(grid.setting(cell)), 140);
  }
}

void paint_circuit(const Sampler& sampler, const Samples& row, Point at, unsigned time,
                   Pixel* pixels) {
  constexpr int kDashes = 8;
  const Grid& grid = sampler.grid();
  for (int x = 0; x < row.count; ++x) {
    const Point cell = sampler.cell_of({at.x + x, at.y});
    const auto voltage = grid.value<Measure>(Plane::kVoltage, cell);
    if (voltage == 0) {
      pixels[x] = mix(pixels[x], pixel_of(20, 22, 28), 176);
      continue;
    }
    pixels[x] = color_along(kVoltageColors,
                            static_cast<int>(voltage / (kVoltsBetweenColors * kVolt / 256)));
    // Each doubling of the current makes them brighter.
    const int strength = static_cast<int>(
        std::bit_width(grid.value<Measure>(Plane::kCurrent, cell) / kLeastCurrent));
    const Point way = downhill_at(grid, cell);
    const auto place = static_cast<unsigned>((at.x + x) * way.x + at.y * way.y);
    if ((place - time / 4) % kDashes < 2)
      pixels[x] = mix(pixels[x], ~Pixel{0}, std::min(strength * 28, 250));
  }
}

}  // namespace scree::detail
