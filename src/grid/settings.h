// A world's settings: whole numbers that choose between its rules, each described once.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <string_view>

#include "scree/limits.h"

namespace scree::detail {

struct SettingInfo {
  std::string_view name;  ///< In saves and operations.
  /// What a save that does not name the setting means, so it never changes.
  int default_value;
  int least;
  int most;

  [[nodiscard]] constexpr bool allows(std::int64_t value) const {
    return value >= least && value <= most;
  }
};

/// Unlike `std::to_array`, this takes no rows too.
template <typename... Rows>
constexpr std::array<SettingInfo, sizeof...(Rows)> table_of_settings(Rows... rows) {
  return {rows...};
}

/// The values of the setting `liquids`.
enum class LiquidsSetting : std::uint8_t { kBySize, kFlowing, kQuick };
/// Unless it is told otherwise, a world of more cells than this has quick liquids.
inline constexpr std::int64_t kMostCellsThatFlow = 1'000'000;

inline constexpr auto kSettings = table_of_settings(
#ifdef SCREE_TEST_SETTINGS
    SCREE_TEST_SETTINGS,
#endif
    SettingInfo{"liquids", 0, 0, static_cast<int>(LiquidsSetting::kQuick)},
    SettingInfo{"solids", 0, 0, 1}, SettingInfo{"time_of_day", 0, 0, 2},
    SettingInfo{"open_edges", 0, 0, 15}, SettingInfo{"froth", 0, 0, 1},
    SettingInfo{"air_temperature", static_cast<int>(kAirTemperature),
                static_cast<int>(kMinTemperature), static_cast<int>(kMaxTemperature)});

/// The row of a table that has this name, or null.
template <typename Table>
constexpr const typename Table::value_type* find_named(const Table& table, std::string_view name) {
  for (const auto& row : table) {
    if (row.name == name) return &row;
  }
  return nullptr;
}

inline constexpr const SettingInfo& kLiquidsSetting = *find_named(kSettings, "liquids");
/// The rules set this one: see rules/flow/froth.h.
inline constexpr const SettingInfo& kFrothSetting = *find_named(kSettings, "froth");
/// Its values are those of `Solids`.
inline constexpr const SettingInfo& kSolidsSetting = *find_named(kSettings, "solids");
/// Its values are those of `TimeOfDay`.
inline constexpr const SettingInfo& kTimeOfDaySetting = *find_named(kSettings, "time_of_day");

/// A bit for each `Side`.
inline constexpr const SettingInfo& kOpenEdgesSetting = *find_named(kSettings, "open_edges");
/// In °C.
inline constexpr const SettingInfo& kAirTemperatureSetting =
    *find_named(kSettings, "air_temperature");

/// Indexed by a row of `kSettings`.
class Settings {
 public:
  Settings() {
    for (const SettingInfo& info : kSettings) (*this)[info] = info.default_value;
  }
  bool operator==(const Settings&) const = default;

  int operator[](const SettingInfo& info) const { return values_[&info - kSettings.data()]; }
  int& operator[](const SettingInfo& info) { return values_[&info - kSettings.data()]; }

  /// Calls `visit(name, value)` for each that is not at its default. Only those are hashed and
  /// saved, so a new setting changes nothing for a world that leaves it alone.
  template <typename Visit>
  void for_each_changed(Visit visit) const {
    for (const SettingInfo& info : kSettings) {
      if ((*this)[info] != info.default_value) visit(info.name, (*this)[info]);
    }
  }

 private:
  std::array<int, kSettings.size()> values_{};
};

}  // namespace scree::detail
