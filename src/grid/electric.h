// What the planes of a real circuit hold. They are 0 outside any circuit that has a terminal.
#pragma once

#include <cstdint>

namespace scree::detail {

using Measure = std::uint32_t;
inline constexpr Measure kMostMeasure = 1U << 30;

/// A voltage is 1 more than its number of these parts of a volt.
inline constexpr int kVolt = 1'000'000;
/// Of the current through a cell.
inline constexpr int kAmpere = 100'000;
/// Power is the `Energy` that a cell gains in a step. For one with a `rated_power` it is the load
/// of its whole patch, of which this is the rating.
inline constexpr int kFullLoad = 1024;

/// With so much, a conductor counts as live.
inline constexpr Measure kLeastCurrent = kAmpere / 200;
inline constexpr Measure kLeastLoad = kFullLoad / 64;

}  // namespace scree::detail
