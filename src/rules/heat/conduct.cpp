// A segment sees to the faces on the right of its cells and above them, so that each face is
// crossed once, and what one cell loses the other gains. Flows follow from the temperatures that a
// strip found as it began: a segment is read before anything is added to it.
#include <algorithm>
#include <array>

#include "rules/heat/heat.h"
#include "rules/prefetch.h"

namespace scree::detail {
namespace {

/// The `ThermalRow`s of one row of a strip and of the segment after it, read as they are asked for.
class ThermalRowCache {
 public:
  ThermalRow at(const Strip& strip, const Segment& s) {
    if (s.y != y_) read_ = 0;
    y_ = s.y;
    const int start = s.column * kSegmentWidth - strip.left_edge();
    const ThermalRow row{&temperature_[start], &conductance_[start], &face_limit_[start]};
    if (!has(read_, start / kSegmentWidth)) read(strip, s, row);
    read_ |= bit(start / kSegmentWidth);
    return row;
  }

 private:
  static void read(const Strip& strip, const Segment& s, const ThermalRow& row) {
    const bool next_strip = s.column * kSegmentWidth > strip.right_edge();
    const Mask inside = strip.inside(s);
    // The border is a perfect insulator.
    if (inside != kAllCells) std::fill_n(row.face_limit, kSegmentWidth, 0);
    for (const Group& group : strip.census(s, next_strip ? inside & kLeftmost : inside)) {
      for_each_thermal(strip, s, group, [&](Group part, const Thermal& thermal) {
        strip.kernels.read_thermal(strip.heat + s.at, part.cells, thermal, row);
      });
    }
  }

  using Values = std::array<std::int32_t, std::size_t{kStripColumns + 1} * kSegmentWidth>;
  alignas(64) Values temperature_{};
  alignas(64) Values conductance_{};
  alignas(64) Values face_limit_{};
  int y_ = INT_MIN;
  Mask read_ = 0;
};

}  // namespace

void conduct_heat(Strip& strip) {
  std::array<ThermalRowCache, 2> rows;
  const auto row_of = [&](const Segment& s) { return rows[s.y & 1].at(strip, s); };
  strip.for_each_row([&](int y) {
    strip.for_each_segment(y, [&](const Segment& here) {
      prefetch(strip.heat, coming(strip, here));
      prefetch(strip.planes.keys, coming(strip, here));
      if (strip.heat[here.at + kSegmentWidth] == 0 && untouched_by_heat(strip, here)) return;
      prefetch(strip.planes.cells, coming(strip, here));
      const Segment above = strip.shifted(here, -1);
      const Segment right = strip.segment(here.column + 1, y);
      row_of(right);
      const Flows flows = strip.kernels.conduct(row_of(here), row_of(above), strip.heat + here.at,
                                                strip.heat + above.at);
      note_warming(strip, here, flows.right | flows.right << 1 | flows.up);
      note_warming(strip, above, flows.up);
      note_warming(strip, right, flows.right >> (kSegmentWidth - 1));
    });
  });
}

}  // namespace scree::detail
