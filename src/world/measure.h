// What instruments and the goals of lessons read from a world.
#pragma once

#include <optional>
#include <vector>

#include "grid/records/lesson.h"
#include "scree/world.h"

namespace scree::detail {

/// In °C, kPa, cells a second, volts, amperes, pH or cells. Of an area it is the mean, or the
/// number of cells. Only `element` counts, or without one all matter; where there is none, the air
/// does. Absent if no cell has such a quantity.
std::optional<double> measure(const World& world, Quantity quantity, Rect area,
                              ElementId element = kEmpty);

/// The cells of each element, by `ElementId`.
std::vector<int> census_of(const World& world, Rect area);

/// The cells of matter that cross a line in this step, by their speed: downward, or to the right if
/// the line is steep.
double flow_across(const World& world, Point from, Point to);

}  // namespace scree::detail
