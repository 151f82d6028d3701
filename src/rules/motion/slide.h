// A blocked liquid or gas slides along its row, by up to its dispersion.
#pragma once

#include "rules/strip.h"

namespace scree::detail {

/// Slides each of `cells` that has room on either side.
void slide(Strip& strip, const Segment& here, Mask cells);

}  // namespace scree::detail
