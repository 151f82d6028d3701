// The flow costs by the length of its surfaces. While much of a world is froth, its liquids are
// therefore quick, until they have parted.
#pragma once

#include "rules/flow/region.h"

namespace scree::detail {

// Each takes a strip of all the columns.

/// Returns whether it did.
bool turn_quick_if_froth(Strip& world, const Region& region);
/// Lets the liquids of a frothing world flow again, once it is time.
void watch_froth(Strip& world);

}  // namespace scree::detail
