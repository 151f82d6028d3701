// How moving air, and what moves it, push liquids that flow.
#pragma once

#include "rules/strip.h"

namespace scree::detail {

/// For those of a segment's cells of `liquid` that lie open to the wind.
void drag_surface(Strip& strip, const Segment& here, Mask liquid);
/// For a cell that blows `wind`.
void drive_liquid(Strip& strip, Point fan, Point wind);

}  // namespace scree::detail
