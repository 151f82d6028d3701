// The names of the times of day.
#pragma once

#include <array>
#include <string_view>

#include "scree/world.h"

namespace scree::detail {

/// As scenes, flags and reports spell them, in the order of `TimeOfDay`.
inline constexpr std::array<std::string_view, 3> kTimeOfDayNames{"dusk", "day", "night"};

constexpr std::string_view name_of(TimeOfDay time) {
  return kTimeOfDayNames[static_cast<std::size_t>(time)];
}

}  // namespace scree::detail
