#include "editor/views.h"

#include <string>

#include "render/thermal.h"

namespace scree::editor {

std::vector<Item> thermal_legend() {
  std::vector<Item> items;
  for (const detail::ThermalStop& stop : detail::kThermalStops) {
    const std::string degrees = std::to_string(stop.celsius);
    items.push_back({.id = degrees, .label = degrees + " °C", .color = stop.color});
  }
  return items;
}

}  // namespace scree::editor
