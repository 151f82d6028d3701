#include "editor/tools/grab.h"

#include "editor/tools/aim.h"
#include "world/holds.h"

namespace scree::editor {
namespace {

using Phase = op::Grab::Phase;

/// Every renewal takes room in the timeline, so it waits for this.
bool is_tiring(const detail::Grip& grip) { return grip.steps_left < kGripSteps / 2; }

}  // namespace

bool Grab::take(Point at, int reach) {
  const World& world = workspace_.world();
  std::optional<Point> cell;
  if (world.grid().solids_fall()) cell = nearest_cell(world, at, reach, is_rigid);
  if (!cell) {
    outbox_.tell(why_nothing_moves(world, at));
    return false;
  }
  // A finger on a ball may well be nearer to the floor.
  if (detail::is_anchored(world.grid(), *cell)) cell = nearest_cell(world, at, reach, is_in_piece);
  if (!cell) {
    outbox_.tell(tr("That is joined to a wall or the world's edge. Cut it free first"));
    return false;
  }
  offset_ = {cell->x - at.x, cell->y - at.y};
  workspace_.begin_edit();
  workspace_.apply(op::Grab{Phase::kTake, *cell});
  if (!detail::held_cell(world.grid())) {
    outbox_.tell(tr("That is too much to move"));
  } else if (workspace_.paused) {
    outbox_.tell(tr("Paused: it follows only while the world plays"));
  }
  workspace_.grip({Phase::kPull, *cell});
  return true;
}

bool Grab::pull(Point pointer) {
  const detail::Grip* const grip = detail::grip_in(workspace_.world().grid());
  if (grip == nullptr) return false;
  const Point target =
      detail::clamped({pointer.x + offset_.x, pointer.y + offset_.y}, workspace_.bounds());
  if (target != grip->target || is_tiring(*grip)) workspace_.grip({Phase::kPull, target});
  return true;
}

void Grab::steady_paint() {
  const detail::Grip* const grip = detail::grip_in(workspace_.world().grid());
  if (grip == nullptr || !workspace_.gripping() || is_tiring(*grip))
    workspace_.grip({Phase::kSteadyPaint});
}

}  // namespace scree::editor
