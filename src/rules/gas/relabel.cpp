#include "rules/gas/labels.h"
#include "rules/gas/rooms.h"

namespace scree::detail {
namespace {

Rect area_of(const SegmentCells& run) {
  const Point left = run.segment.point(first_of(run.cells));
  return {left.x, left.y, last_of(run.cells) - first_of(run.cells) + 1, 1};
}

}  // namespace

void relabel(Strip& world, const CellSet& seen, std::span<Room> rooms,
             std::span<const Forerunner> forerunners) {
  Label* const labels = world.grid.plane<Label>(Plane::kSpace);
  const Phases live = world.grid.live_phases() | kMotion;
  const auto write = [&](const Segment& s, Mask cells, Label label) {
    if (cells != 0) cells &= ~labelled(world, s, label);
    if (cells == 0) return;
    for_each_cell(cells, [&](int x) { labels[s.at + x] = label; });
    world.grid.activity().edited(area_of({s, cells}), live);
  };
  const auto claim = [&](Room& room, const CellRuns& runs, Label flag) {
    for (const auto& [s, cells] : runs) {
      const Mask own = cells & ~std::exchange(seen[s], seen[s] | cells);
      write(s, own, room.space.id | flag);
      if (own != 0) room.space.area = enclosing(room.space.area, area_of({s, own}));
    }
  };
  for (Room& room : rooms) claim(room, room.cells, 0);
  // A datum has whatever liquid the others leave.
  for (const bool datum : {false, true}) {
    for (Room& room : rooms) {
      if (room.space.is_datum() == datum) claim(room, room.under, kUnder);
    }
  }
  for (const Forerunner& forerunner : forerunners) {
    for (const auto& [s, cells] : forerunner.cells) write(s, cells & ~seen[s], 0);
  }
  for (const Room& room : rooms) {
    for (const CellRuns* runs : {&room.cells, &room.under}) {
      for (const auto& [s, cells] : *runs) seen[s] = 0;
    }
  }
}

}  // namespace scree::detail
