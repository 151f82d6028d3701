// What a powder or liquid tries, in this order. Each part has a file of its name, and returns those
// of the segment's cells that may go on to the next.
#pragma once

#include "rules/motion/grains.h"
#include "rules/strip.h"

namespace scree::detail {

/// With none of these, what can go down simply goes down a row.
inline constexpr Traits kHasWeight = kHasSpeed | kViscous | kFloats | kDrifts;

/// Straight down.
Mask drop(Strip& strip, const Segment& here, Departures& departures);
/// Down and to one side.
Mask topple(Strip& strip, const Segment& here, Mask blocked, Departures& departures);
/// Along the row, but only over the brink of a drop. `blocked` have room beside them.
Mask creep(Strip& strip, const Segment& here, Mask blocked);

/// How far a powder lets one row of a pile stand back from the row below. Taken over many rows, it
/// gives the angle of repose; at 45 degrees it is always 1.
constexpr int terrace_width(int repose, int y) {
  // Bhaskara's sine, as a fraction of whole numbers.
  const auto arc = [](std::int64_t degrees) { return degrees * (180 - degrees); };
  const std::int64_t cosine = arc(90 - repose) * (40500 - arc(repose));
  const std::int64_t sine = arc(repose) * (40500 - arc(90 - repose));
  return static_cast<int>((y + 1) * cosine / sine - y * cosine / sine);
}

}  // namespace scree::detail
