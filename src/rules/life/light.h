// Whether a plant has light, and room.
#pragma once

#include "rules/strip.h"

namespace scree::detail {

/// Whether the sky is above a cell, straight or aslant, or a lamp is under the same roof and in
/// reach. Light gets through what is clear, and through `most_shade` cells of living plants.
[[nodiscard]] bool is_lit(const Strip& strip, Point at, int most_shade);

/// Whether a reaction's `lit` and `spacing` hold for its first cell.
[[nodiscard]] bool can_sprout(const Strip& strip, const Reaction& reaction, Point at);

}  // namespace scree::detail
