// The views that show something other than matter, each with the legend of its colours.
#pragma once

#include <array>
#include <vector>

#include "editor/ui/output.h"

namespace scree::editor {

struct ViewInfo {
  const char* id;  ///< Of its command, and of its icon in the shells.
  const char* label;
  const char* keys;
  Look look;
  std::vector<Item> (*legend)();
};

std::vector<Item> thermal_legend();
std::vector<Item> flow_legend();

inline constexpr std::array kViewTable{
    ViewInfo{"view_thermal", "Thermal view", "V", Look::kThermal, thermal_legend},
    ViewInfo{"view_flow", "Wind view", "Shift+D", Look::kFlow, flow_legend},
};

}  // namespace scree::editor
