// What some elements do of their own accord. Each part has a file of its name.
#pragma once

#include "rules/strip.h"

namespace scree::detail {

/// Shoots grow, creatures roam and bolts strike.
void live(Strip& strip, const Segment& here, Group group);
void grow(Strip& strip, const Segment& here, Group group);
void travel(Strip& strip, const Segment& here, Group group);
/// A cloner learns what touches it, and makes more.
void copy(Strip& strip, const Segment& here, Group group);

}  // namespace scree::detail
