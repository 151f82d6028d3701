// What becomes of a cell's heat when it turns into another element.
#pragma once

#include "rules/strip.h"

namespace scree::detail {

[[nodiscard]] Temperature temperature_at(const Strip& strip, Point at);

/// The new cell has its element's own temperature, or else that of the cell it replaces.
void transmute(Strip& strip, Point at, ElementId element);

}  // namespace scree::detail
