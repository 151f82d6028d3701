#include "render/thermal.h"

#include "render/pixel.h"
#include "scree/render.h"

namespace scree {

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
