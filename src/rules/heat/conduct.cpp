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

bool is_cold_holder(const Strip& strip, ElementId id) {
  return strip.materials.element(id).temperature.value_or(0) < strip.grid.ambient();
}

/// The cells that are held colder than the air. A warm one would raise a wind.
Mask held_cold(const Strip& strip, const Segment& s) {
  Mask cells = 0;
  for (const ElementId id : strip.present.with(kHoldsTemperature)) {
    if (is_cold_holder(strip, id)) cells |= strip.of_element(s.at, id);
  }
  return cells;
}

/// Between such a cell and the open air a flow would be undone, and only keep them awake.
Flows idle_faces(const Strip& strip, const Outdoors& outdoors, const Segment& here) {
  const Segment above = strip.shifted(here, -1);
  const Segment right = strip.segment(here.column + 1, here.y);
  const Mask cold = held_cold(strip, here);
  const Mask cold_right = right_is(cold, held_cold(strip, right));
  const Mask cold_above = held_cold(strip, above);
  if ((cold | cold_right | cold_above) == 0) return {};
  const Mask air = open_air_in(strip, outdoors, here);
  return {(cold & right_is(air, open_air_in(strip, outdoors, right))) | (air & cold_right),
          (cold & open_air_in(strip, outdoors, above)) | (air & cold_above)};
}

void take_back(Energy* heat, Mask cells, const ThermalRow& from, const ThermalRow& to, Point side,
               Index stride) {
  for_each_cell(cells, [&](int x) {
    const Energy flow = heat_flow(from, x, to, x + side.x);
    heat[x] += flow;
    heat[x + side.x + side.y * stride] -= flow;
  });
}

bool holds_cold(const Strip& strip) {
  const std::vector<ElementId>& holders = strip.present.with(kHoldsTemperature);
  return std::any_of(holders.begin(), holders.end(),
                     [&](ElementId id) { return is_cold_holder(strip, id); });
}

}  // namespace

void conduct_heat(Strip& strip, const Outdoors& outdoors) {
  const bool may_idle = holds_cold(strip);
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
      Energy* const heat = strip.heat + here.at;
      Flows flows = strip.kernels.conduct(row_of(here), row_of(above), heat, heat - strip.stride);
      if (may_idle && (flows.right | flows.up) != 0) {
        const Flows idle = idle_faces(strip, outdoors, here);
        take_back(heat, flows.right & idle.right, row_of(here), row_of(here), {1, 0}, strip.stride);
        take_back(heat, flows.up & idle.up, row_of(here), row_of(above), {0, -1}, strip.stride);
        flows = {flows.right & ~idle.right, flows.up & ~idle.up};
      }
      note_warming(strip, here, flows.right | flows.right << 1 | flows.up);
      note_warming(strip, above, flows.up);
      note_warming(strip, right, flows.right >> (kSegmentWidth - 1));
    });
  });
}

}  // namespace scree::detail
