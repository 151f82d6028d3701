#include "render/pressure.h"

#include "grid/barometer.h"

namespace scree::detail {
namespace {

Pixel pressure_color(Pressure pressure) {
  for (std::size_t i = 1; i < kPressureStops.size(); ++i) {
    const Pressure low = kPressureStops[i - 1].kilopascals * kKilopascal;
    const Pressure high = kPressureStops[i].kilopascals * kKilopascal;
    if (pressure >= high) continue;
    return mix(pixel_of(kPressureStops[i - 1].color), pixel_of(kPressureStops[i].color),
               (pressure - low) * 256 / (high - low));
  }
  return pixel_of(kPressureStops.back().color);
}

}  // namespace

void PressurePainter::paint(const Sampler& sampler, const Samples& row, Point at, Pixel* pixels) {
  constexpr Color kSolid{104, 106, 112};
  const Grid& grid = sampler.grid();
  const int rows = sampler.cell_of({0, 1}).y;
  if (at.y != next_y_ || at.y % kPatch == 0) above_.fill(-1);
  next_y_ = at.y + 1;
  const auto key = [&](int x) { return grid.materials().key(element_of(row.cells[x])); };
  for (int x = 0; x < row.count;) {
    const Point cell = sampler.cell_of({at.x + x, at.y});
    if (!is_liquid(key(x))) {
      const int texture = falls(key(x)) ? shade_of(row.cells[x]) * 2 - kShades : 0;
      const int haze = is_gas(key(x)) ? 232 : 256;
      pixels[x] = is_air(key(x)) ? mix(kOpaque, pressure_color(pressure_at(grid, cell)), haze)
                                 : pixel_of(kSolid, texture);
      above_[x++] = -1;
      continue;
    }
    int end = x;
    Pressure known = -1;
    for (; end < row.count && is_liquid(key(end)); ++end) known = std::max(known, above_[end]);
    const auto weight = static_cast<Pressure>(pressure_of(std::int64_t{grid.density(cell)} * rows));
    const Pressure pressure =
        known >= 0 ? std::min(known + weight, kMostPressure) : pressure_at(grid, cell);
    // Stripes tell it from the air above it.
    std::fill(pixels + x, pixels + end,
              mix(kOpaque, pressure_color(pressure), 256 - at.y % 2 * 30));
    std::fill(above_.begin() + x, above_.begin() + end, pressure);
    x = end;
  }
}

}  // namespace scree::detail
