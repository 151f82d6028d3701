#include "io/scene/scene_world.h"

#include <algorithm>
#include <cmath>

#include "base/catalogue.h"
#include "world/liquids.h"
#include "world/solids.h"
#include "world/time_of_day.h"

namespace scree::io {
namespace {

using detail::Value;

/// A key has the name of its setting.
struct WorldKey {
  const detail::SettingInfo& setting;
  int (*read)(Value value);
  /// As TOML. It is never given the default.
  std::string (*write)(int value);
};

int read_liquids(Value value) {
  const auto liquids = static_cast<Liquids>(value.choice(detail::kLiquidsNames));
  if (liquids == Liquids::kFlowing && !detail::has_liquid_that_flows(value.pack())) {
    value.warn(tr(R"("liquids" has no effect, since no liquid of this pack has "flows")"));
  }
  return detail::setting_for(liquids);
}

std::string write_liquids(int value) {
  const bool quick = value == detail::setting_for(Liquids::kQuick);
  return detail::toml_string(detail::name_of(quick ? Liquids::kQuick : Liquids::kFlowing));
}

int read_solids(Value value) {
  const int solids = value.choice(detail::kSolidsNames);
  if (static_cast<Solids>(solids) == Solids::kFall && !detail::has_rigid_solid(value.pack())) {
    value.warn(tr(R"("solids" has no effect, since no solid of this pack is "rigid")"));
  }
  return solids;
}

std::string write_solids(int value) {
  return detail::toml_string(detail::name_of(static_cast<Solids>(value)));
}

int read_time_of_day(Value value) { return value.choice(detail::kTimeOfDayNames); }

std::string write_time_of_day(int value) {
  return detail::toml_string(detail::name_of(static_cast<TimeOfDay>(value)));
}

/// In the order of `Side`.
constexpr std::string_view kEdgeNames[] = {"top", "right", "bottom", "left"};

int read_open_edges(Value value) {
  int edges = 0;
  for (const Value& edge : value.list()) edges |= 1 << edge.choice(kEdgeNames);
  return edges;
}

std::string write_open_edges(int edges) {
  std::string list;
  for (std::size_t side = 0; side < std::size(kEdgeNames); ++side) {
    if ((edges >> side & 1) != 0)
      list += join({list.empty() ? "\"" : ", \"", kEdgeNames[side], "\""});
  }
  return join({"[", list, "]"});
}

int read_air_temperature(Value value) { return static_cast<int>(std::lround(value.celsius())); }

constexpr WorldKey kWorldKeys[] = {
    {detail::kLiquidsSetting, read_liquids, write_liquids},
    {detail::kSolidsSetting, read_solids, write_solids},
    {detail::kTimeOfDaySetting, read_time_of_day, write_time_of_day},
    {detail::kOpenEdgesSetting, read_open_edges, write_open_edges},
    {detail::kAirTemperatureSetting, read_air_temperature,
     [](int value) { return std::to_string(value); }},
};

}  // namespace

bool is_world_key(std::string_view key) {
  return std::any_of(std::begin(kWorldKeys), std::end(kWorldKeys),
                     [&](const WorldKey& row) { return row.setting.name == key; });
}

std::vector<op::SetSetting> read_world_table(Value table) {
  std::vector<std::string_view> names;
  for (const WorldKey& key : kWorldKeys) names.push_back(key.setting.name);
  table.allow_only(names);
  std::vector<op::SetSetting> changes;
  for (const WorldKey& key : kWorldKeys) {
    if (const auto value = table.find(key.setting.name); value && !table.failed()) {
      changes.push_back({std::string(key.setting.name), key.read(*value)});
    }
  }
  return changes;
}

std::string write_world_table(const World& world) {
  std::string lines;
  for (const WorldKey& key : kWorldKeys) {
    const int value = world.grid().settings()[key.setting];
    if (value != key.setting.default_value) {
      lines += join({key.setting.name, " = ", key.write(value), "\n"});
    }
  }
  return lines.empty() ? lines : "\n[world]\n" + lines;
}

}  // namespace scree::io
