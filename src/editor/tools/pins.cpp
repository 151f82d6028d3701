#include "editor/tools/pins.h"

#include <algorithm>

#include "base/annex.h"
#include "editor/tools/aim.h"
#include "world/holds.h"

namespace scree::editor {

const std::vector<Point>& Pins::all() {
  const World& world = workspace_.world();
  const std::vector<Rect> changed = world.changed_since(revision_);
  if (changed.empty()) return all_;
  revision_ = world.revision();
  std::erase_if(all_, [&](Point pin) {
    return world.pin_at(pin) == Pin::kNone ||
           std::any_of(changed.begin(), changed.end(),
                       [&](Rect area) { return area.contains(pin); });
  });
  for (const Rect area : changed) detail::find_pins(world.grid(), area, all_);
  return all_;
}

std::optional<Point> Pins::target(Point at, int reach) const {
  const World& world = workspace_.world();
  if (!world.grid().solids_fall()) return {};
  const std::optional<Point> pin = nearest_cell(world, at, reach, has_pin);
  return pin ? pin : nearest_cell(world, at, reach, is_rigid);
}

SCREE_ANNEX(cycle_pin) void Pins::cycle(Point at, int reach) {
  const World& world = workspace_.world();
  const std::optional<Point> cell = target(at, reach);
  if (!cell) return outbox_.tell(why_nothing_moves(world, at));
  const Pin old = world.pin_at(*cell);
  set(*cell, old == Pin::kNone ? Pin::kPin : old == Pin::kPin ? Pin::kAxle : Pin::kNone);
  if (old == Pin::kPin && world.grid().piece_at(*cell) == nullptr) {
    outbox_.tell(tr("It cannot turn while a pin, a wall or the world's edge holds it"));
  }
}

SCREE_ANNEX(pull_pin) void Pins::pull(Point at, int reach) {
  if (const std::optional<Point> cell = target(at, reach)) set(*cell, Pin::kNone);
}

void Pins::end_stroke(Rect area, ElementId element) {
  std::vector<Point> early = all();
  std::erase_if(early, [&](Point pin) {
    return !area.contains(pin) || workspace_.world().element_at(pin) != element ||
           std::find(before_stroke_.begin(), before_stroke_.end(), pin) != before_stroke_.end();
  });
  // The last of the paint must have joined the rest.
  workspace_.settle();
  for (const Point pin : early) workspace_.settle(pin);
}

void Pins::set(Point at, Pin pin) {
  workspace_.begin_edit();
  workspace_.apply(op::SetPin{at, pin});
}

}  // namespace scree::editor
