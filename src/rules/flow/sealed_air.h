// Sealed gas presses on a liquid's surface, by as much as it exceeds the liquid's datum.
#pragma once

#include "rules/flow/region.h"

namespace scree::detail {

/// About what the flow has at the surface of the space in or under which a cell lies.
[[nodiscard]] Head head_of_air(const Grid& grid, Point at);

/// Whether still liquid can stay so, with this head, beside a cell of air.
[[nodiscard]] bool balances_air(const Grid& grid, Point air, Head head, int tolerance);

/// Those of some cells that are part of a space with a pressure of its own.
[[nodiscard]] Mask pressing_gas(const Strip& strip, const Segment& s, Mask cells);

/// Gives the air of those spaces its head, where it meets the flow.
void press_on_surfaces(const Fluid& fluid);

}  // namespace scree::detail
