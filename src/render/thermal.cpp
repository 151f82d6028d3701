#include "render/thermal.h"

#include <algorithm>

#include "render/pixel.h"
#include "scree/render.h"

namespace scree {

double detail::on_usual_scale(double celsius, ThermalRange range) {
  if (!(range.hottest > range.coldest)) return celsius;
  constexpr int kGaps = kThermalStops.size() - 1;
  const double share = (celsius - range.coldest) / (range.hottest - range.coldest);
  const double place = share > 0 ? std::min(share, 1.0) * kGaps : 0;
  const int stop = std::min(static_cast<int>(place), kGaps - 1);
  return kThermalStops[stop].celsius +
         (place - stop) * (kThermalStops[stop + 1].celsius - kThermalStops[stop].celsius);
}

Color thermal_color(double celsius) {
  const detail::ThermalStop* below = detail::kThermalStops.data();
  if (!(celsius > below->celsius)) return below->color;
  for (const detail::ThermalStop& above : detail::kThermalStops) {
    if (celsius < above.celsius) {
      const double share = (celsius - below->celsius) / (above.celsius - below->celsius);
      return detail::color_of(detail::mix(detail::pixel_of(below->color),
                                          detail::pixel_of(above.color),
                                          static_cast<int>(share * 256)));
    }
    below = &above;
  }
  return below->color;
}

}  // namespace scree
