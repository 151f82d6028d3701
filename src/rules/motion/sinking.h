// Where the powders and liquids of a segment could go: into an empty cell, or into a strictly
// lighter fluid that has not been pushed in this step.
#pragma once

#include "rules/strip.h"

namespace scree::detail {

/// Those of `cells` that are heavier than the fluid `offset` away, although their ranks are equal.
Mask settle_ties(const Strip& strip, const Segment& here, Index offset, Mask cells);

/// `fallers` are those that have not moved yet; `open`, those of them that can go straight down.
inline Sinking ways_down(const Strip& strip, const Segment& here) {
  Sinking found = strip.kernels.sinking(strip.keys(here), strip.keys(here) + strip.stride);
  found.fallers &= ~strip.marks(here).moved;
  if (strip.present.any(kUnranked)) {
    found.open |= settle_ties(strip, here, strip.stride, found.fallers & ~found.open);
  }
  found.open &= found.fallers & ~strip.marks(strip.shifted(here, 1)).pushed;
  return found;
}

/// Those of `cells` that can go left, and right: within their row (0) or into the one below (1).
inline Sides ways_aside(const Strip& strip, const Segment& here, int rows, Mask cells) {
  const Segment there = strip.shifted(here, rows);
  Sides open = strip.kernels.sinking_aside(strip.keys(here), strip.keys(there));
  if (strip.present.any(kUnranked)) {
    open.left |= settle_ties(strip, here, there.at - here.at - 1, cells & ~open.left);
    open.right |= settle_ties(strip, here, there.at - here.at + 1, cells & ~open.right);
  }
  if (((open.left | open.right) & cells) == 0) return {0, 0};
  const Mask pushed = strip.marks(there).pushed;
  return {open.left & cells & ~left_is(pushed, strip.marks(there, -1).pushed),
          open.right & cells & ~right_is(pushed, strip.marks(there, 1).pushed)};
}

}  // namespace scree::detail
