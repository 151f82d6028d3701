// Under a lighter liquid a small step in a body's surface makes too little difference in pressure
// to move a whole cell. So the end of each terrace slides over the one below it, and drops off its
// edge.
#include "rules/level/body.h"

namespace scree::detail {
namespace {

void plan_terrace(const Strip& strip, const Body& body, Point end, int direction,
                  std::vector<Transfer>& transfers) {
  const auto own = [&](int x, int y) { return body.cells.contains(strip, {x, y}); };
  const auto lighter = [&](int x, int y) {
    return is_liquid(strip.key({x, y})) && strip.can_enter(end, {x, y});
  };
  const int floor = end.y + 1;
  if (!own(end.x, floor)) return;
  int edge = end.x + direction;
  while (lighter(edge, end.y) && own(edge, floor)) edge += direction;
  if (!lighter(edge, end.y)) return;

  for (int i = 0; i < kMaxDispersion; ++i) {
    const Point from{end.x - i * direction, end.y};
    const Point to{edge + i * direction, floor};
    if (!own(from.x, from.y) || own(from.x, from.y - 1) || !lighter(to.x, to.y)) return;
    transfers.push_back({.from = from, .to = to, .element = body.element, .sinks = true});
  }
}

}  // namespace

void plan_layering(Strip& strip, const Body& body, std::vector<Transfer>& transfers) {
  for (const SegmentCells& piece : body.pieces) {
    const Segment& here = piece.segment;
    const Mask top = piece.cells & ~body.cells[strip.shifted(here, -1)];
    const Mask own = body.cells[here];
    for_each_cell(top & ~(own << 1),
                  [&](int x) { plan_terrace(strip, body, here.point(x), -1, transfers); });
    for_each_cell(top & ~(own >> 1),
                  [&](int x) { plan_terrace(strip, body, here.point(x), 1, transfers); });
  }
}

}  // namespace scree::detail
