// Which cells of a segment belong to sealed spaces.
#pragma once

#include "rules/strip.h"

namespace scree::detail {

/// The cells whose label, with only `bits` kept, is `wanted`. The plane must be in use.
inline Mask labelled(const Strip& strip, const Segment& s, Label wanted, Label bits = 0xFFFF) {
  return strip.kernels.of_label(strip.grid.plane<Label>(Plane::kSpace) + s.at, wanted, bits);
}

/// Those that lie in any space, or under one.
inline Mask sealed(const Strip& strip, const Segment& s) {
  return strip.grid.has_spaces() ? ~labelled(strip, s, 0) : 0;
}

/// Calls `visit(label, cells)` for each label among some cells, 0 included.
template <typename Visit>
void for_each_label(const Strip& strip, const Segment& s, Mask among, const Visit& visit) {
  while (among != 0) {
    const Label label = strip.grid.label(s.point(first_of(among)));
    const Mask cells = among & labelled(strip, s, label);
    among &= ~cells;
    visit(label, cells);
  }
}

/// Those of `among` that lie in or under a space that passes a test.
template <typename Test>
Mask in_spaces(const Strip& strip, const Segment& s, Mask among, const Test& test) {
  Mask found = 0;
  if (among == 0 || !strip.grid.has_spaces()) return found;
  for_each_label(strip, s, among, [&](Label label, Mask cells) {
    const Space* const space = strip.grid.space(label);
    if (space != nullptr && test(*space)) found |= cells;
  });
  return found;
}

/// Calls `visit(segment, cells)` for the cells of an area, row by row.
template <typename Visit>
void for_each_segment_in(const Strip& strip, Rect area, const Visit& visit) {
  area = intersect(area, strip.grid.bounds());
  if (area.empty()) return;
  for (int y = area.y; y < area.bottom(); ++y) {
    for (int column = area.x / kSegmentWidth; column * kSegmentWidth < area.right(); ++column) {
      visit(strip.segment(column, y), cells_within(area, column));
    }
  }
}

}  // namespace scree::detail
