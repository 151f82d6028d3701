// One element turns into another.
#pragma once

#include "rules/strip.h"

namespace scree::detail {

[[nodiscard]] Temperature temperature_at(const Strip& strip, Point at);

/// Whether a powder or liquid would be left hanging if it turned into `product` now.
[[nodiscard]] bool would_set_in_mid_air(const Strip& strip, Point at, ElementId product);

/// The new cell has its element's own temperature, or else that of the cell it replaces.
void transmute(Strip& strip, Point at, ElementId element);

/// Turns a cell into what it burns into.
void catch_fire(Strip& strip, Point at);

}  // namespace scree::detail
