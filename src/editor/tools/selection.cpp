#include "editor/tools/selection.h"

#include <algorithm>
#include <utility>

#include "base/catalogue.h"
#include "editor/documents/titles.h"

namespace scree::editor {
namespace {

using Pending = SelectionState::Pending;

}  // namespace

void Selection::select(Rect area) {
  state_.area = intersect(area, workspace_.bounds());
  if (state_.area.empty()) return;
  const Pending pending = std::exchange(state_.pending, Pending::kNone);
  if (pending == Pending::kCopy) copy();
  if (pending == Pending::kCut) cut();
}

void Selection::select_all() {
  hand_.choose_tool(Tool::kSelect);
  select(workspace_.bounds());
}

void Selection::copy() { take(Pending::kCopy); }

void Selection::cut() {
  if (take(Pending::kCut)) erase();
}

void Selection::erase() {
  workspace_.begin_edit();
  workspace_.apply(op::Fill{state_.area});
}

void Selection::hold(Stamp stamp) {
  clipboard_ = std::make_shared<const Stamp>(std::move(stamp));
  ++clipboard_revision_;
}

void Selection::start_pasting() {
  hand_.choose_tool(Tool::kSelect);
  state_ = {.pasting = true};
}

void Selection::paste_at(Point middle) {
  const Rect whole = clipboard_->bounds_around(middle);
  const Rect area = intersect(whole, workspace_.bounds());
  if (!state_.pasting || area.empty()) return;
  workspace_.begin_edit();
  workspace_.apply(op::Paste{clipboard_, {whole.x, whole.y}});
  state_ = {.area = area};
}

void Selection::turn(Turn how) {
  if (state_.pasting) return hold(clipboard_->turned(how));
  const std::optional<Stamp> lifted = lift();
  if (!lifted) return;
  const auto stamp = std::make_shared<const Stamp>(lifted->turned(how));

  // It turns about its middle, and moves in from the world's edge rather than lose cells to it.
  const Rect old = state_.area;
  const Size world = workspace_.world().size();
  Rect area = stamp->bounds_around({old.x + old.width / 2, old.y + old.height / 2});
  if (area.width > world.width || area.height > world.height) {
    return outbox_.complain(tr("Turned on its side, that would not fit in the world."));
  }
  area.x = std::clamp(area.x, 0, world.width - area.width);
  area.y = std::clamp(area.y, 0, world.height - area.height);

  erase();
  workspace_.apply(op::Paste{stamp, {area.x, area.y}});
  state_.area = area;
}

std::optional<Stamp> Selection::lift() {
  const Rect area = state_.area;
  if (std::int64_t{area.width} * area.height <= Stamp::kMaxCells)
    return Stamp::copy(workspace_.world(), area);
  outbox_.complain(tr("That is too much to hold: the limit is as many cells as 3840 × 2160."));
  return {};
}

bool Selection::take(Pending command) {
  if (state_.area.empty()) {
    hand_.choose_tool(Tool::kSelect);
    state_.pending = command;
    outbox_.tell(tr("Drag a box around what you want"));
    return false;
  }
  std::optional<Stamp> stamp = lift();
  if (!stamp) return false;
  hold(*std::move(stamp));
  outbox_.tell(tr("Copied {size} cells", size_label(clipboard_->size)));
  return true;
}

}  // namespace scree::editor
