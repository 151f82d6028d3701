// The views that show something other than matter, each with the legend of its colours.
#pragma once

#include <array>
#include <vector>

#include "base/catalogue.h"
#include "editor/settings.h"
#include "editor/ui/output.h"

namespace scree::editor {

class Appearance;

struct ViewInfo {
  const char* id;  ///< Of its command, and of its icon in the shells.
  Message label;
  const char* keys;
  Look look;
  std::vector<Item> (*legend)(const Appearance& appearance);
};

std::vector<Item> thermal_legend(const Appearance& appearance);
std::vector<Item> flow_legend(const Appearance& appearance);
std::vector<Item> pressure_legend(const Appearance& appearance);
std::vector<Item> voltage_legend(const Appearance& appearance);

inline constexpr std::array kViewTable{
    ViewInfo{"view_thermal", msg("Thermal view"), "V", Look::kThermal, thermal_legend},
    ViewInfo{"view_flow", msg("Wind view"), "Shift+D", Look::kFlow, flow_legend},
    ViewInfo{"view_pressure", msg("Pressure view"), "Shift+U", Look::kPressure, pressure_legend},
    ViewInfo{"view_circuit", msg("Voltage and current"), "Shift+E", Look::kCircuit, voltage_legend},
};

/// How the player has chosen to see the world.
class Appearance {
 public:
  Appearance(const Settings& settings, bool system_reduces_motion)
      : settings_(settings), system_reduces_motion_(system_reduces_motion) {}

  [[nodiscard]] bool calm() const {
    return settings_.reduced_motion.value_or(system_reduces_motion_);
  }
  [[nodiscard]] Degrees degrees() const { return settings_.degrees; }
  /// `cells` with the look filled in.
  [[nodiscard]] View of(View cells) const;

  const ViewInfo* view = nullptr;  ///< Null while matter shows as itself.
  bool show_awake = false;
  ThermalRange thermal{};

 private:
  const Settings& settings_;
  bool system_reduces_motion_;
};

}  // namespace scree::editor
