#include "editor/tools/steering.h"

#include <cstdlib>
#include <utility>

#include "grid/grid.h"
#include "grid/reins.h"

namespace scree::editor {
namespace {

/// In cells.
constexpr int kFigureSlack = 2;
constexpr int kHeightForJump = 12;

}  // namespace

std::optional<Point> Steering::find_figure() {
  const detail::Grid& grid = workspace_.world().grid();
  for (const Rect area : {detail::grown({last_seen_.x, last_seen_.y, 1, 1}, 16), grid.bounds()}) {
    const Rect part =
        intersect(area, grid.present().any(detail::kCreature) ? grid.bounds() : Rect{});
    for (int i = 0; i < part.width * part.height; ++i) {
      const Point at{part.x + i % part.width, part.y + i / part.width};
      const auto& creature = grid.materials().element(workspace_.world().element_at(at)).creature;
      if (creature && creature->steered) return last_seen_ = at;
    }
  }
  outbox_.tell(tr("There is nobody to steer. Search the elements for “steer”"));
  return {};
}

Point Steering::way_to(Point target) {
  const std::optional<Point> figure = is_missing_ ? std::nullopt : find_figure();
  is_missing_ = !figure;
  if (!figure) return {};
  const int right = target.x - figure->x;
  const int up = figure->y - target.y;
  const int down = up > kHeightForJump && 2 * up > std::abs(right) ? -1
                   : up < -kHeightForJump                          ? 1
                                                                   : 0;
  return {right > kFigureSlack ? 1 : right < -kFigureSlack ? -1 : 0, down};
}

void Steering::press(Point way) {
  if (held_ == Point{}) find_figure();
  (way.x != 0 ? held_.x : held_.y) = way.x + way.y;
  tapped_ = held_;
}

void Steering::release(Point way) {
  if (held_.x == way.x) held_.x = 0;
  if (held_.y == way.y) held_.y = 0;
}

void Steering::hold() {
  if (hand_.tool() != Tool::kSteer) held_ = {};
  Point way = std::exchange(tapped_, {});
  if (way == Point{}) way = held_;
  const bool points = drag_.state().gesture == Gesture::kSteer;
  is_missing_ = is_missing_ && points;
  if (points) way = way_to(drag_.state().end);
  // Every renewal takes room in the timeline.
  const detail::Clock& clock = workspace_.world().grid().clock;
  if (way != detail::steering_of(clock) || way != detail::steering_of(clock, kGripSteps / 2))
    workspace_.steer(way);
}

}  // namespace scree::editor
