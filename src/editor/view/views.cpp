#include "editor/view/views.h"

#include <string>

#include "editor/view/pace.h"
#include "render/devices.h"
#include "render/flow.h"
#include "render/pressure.h"
#include "render/thermal.h"

namespace scree::editor {

std::vector<Item> thermal_legend(const Appearance& appearance) {
  const auto [coldest, hottest] = appearance.thermal;
  const double gap = (hottest - coldest) / (detail::kThermalStops.size() - 1);
  std::vector<Item> items;
  for (const detail::ThermalStop& stop : detail::kThermalStops) {
    const double celsius =
        gap > 0 ? coldest + gap * static_cast<double>(items.size()) : stop.celsius;
    items.push_back(
        {.id = std::to_string(stop.celsius),
         .label = temperature_text(celsius, appearance.degrees(), gap > 0 && gap < 2 ? 10 : 1),
         .color = stop.color});
  }
  return items;
}

std::vector<Item> flow_legend(const Appearance& /*appearance*/) {
  constexpr int kBetweenStops =
      detail::kMaxWindSpeed * kStepsPerSecond / int{detail::kFlowColors.size() - 1};
  std::vector<Item> items;
  for (const Color color : detail::kFlowColors) {
    const std::string speed = std::to_string(items.size() * kBetweenStops);
    items.push_back({.id = speed, .label = tr("{speed} cells/s", speed), .color = color});
  }
  return items;
}

std::vector<Item> pressure_legend(const Appearance& /*appearance*/) {
  std::vector<Item> items;
  for (const detail::PressureStop& stop : detail::kPressureStops) {
    const std::string pressure = std::to_string(stop.kilopascals);
    items.push_back({.id = pressure, .label = tr("{pressure} kPa", pressure), .color = stop.color});
  }
  return items;
}

std::vector<Item> voltage_legend(const Appearance& /*appearance*/) {
  std::vector<Item> items;
  for (const Color color : detail::kVoltageColors) {
    const std::string volts = std::to_string(items.size() * detail::kVoltsBetweenColors);
    items.push_back({.id = volts, .label = tr("{volts} V", volts), .color = color});
  }
  return items;
}

View Appearance::of(View cells) const {
  const Look plain = settings_.flat ? Look::kFlat : Look::kNormal;
  cells.look = view != nullptr ? view->look : plain;
  cells.calm = calm();
  cells.thermal = thermal;
  return cells;
}

}  // namespace scree::editor
