// The choice between flowing and quick liquids, and what it bears on.
#pragma once

#include <array>
#include <string_view>

#include "grid/grid.h"
#include "scree/world.h"

namespace scree::detail {

/// As scenes, flags and reports spell them, in the order of `Liquids`.
inline constexpr std::array<std::string_view, 2> kLiquidsNames{"flowing", "quick"};

constexpr std::string_view name_of(Liquids liquids) {
  return kLiquidsNames[static_cast<std::size_t>(liquids)];
}

/// The value of `kLiquidsSetting` that stands for a choice.
constexpr int setting_for(Liquids liquids) {
  return static_cast<int>(liquids == Liquids::kQuick ? LiquidsSetting::kQuick
                                                     : LiquidsSetting::kFlowing);
}

/// Without such a liquid, the choice makes no difference.
bool has_liquid_that_flows(const PackTables& pack);

/// Whether anything, or else this element, flows in a world as its pack and its choice stand.
bool anything_flows(const Grid& grid);
bool flows_in(const Grid& grid, ElementId element);

}  // namespace scree::detail
