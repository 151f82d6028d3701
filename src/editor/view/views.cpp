#include "editor/view/views.h"

#include <string>

#include "editor/view/pace.h"
#include "render/flow.h"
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

std::vector<Item> flow_legend() {
  constexpr int kBetweenStops =
      detail::kMaxWindSpeed * kStepsPerSecond / int{detail::kFlowColors.size() - 1};
  std::vector<Item> items;
  for (const Color color : detail::kFlowColors) {
    const std::string speed = std::to_string(items.size() * kBetweenStops);
    items.push_back({.id = speed, .label = speed + " cells/s", .color = color});
  }
  return items;
}

}  // namespace scree::editor
