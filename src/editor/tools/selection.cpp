#include "editor/tools/selection.h"

#include <utility>

#include "base/annex.h"
#include "base/catalogue.h"
#include "editor/documents/titles.h"

namespace scree::editor {
namespace {

using Pending = SelectionState::Pending;

}  // namespace

void Selection::select(Rect area) {
  state_.floating.reset();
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

SCREE_ANNEX(copy_selection) void Selection::copy() { take(Pending::kCopy); }

SCREE_ANNEX(cut_selection) void Selection::cut() {
  if (take(Pending::kCut)) erase();
}

SCREE_ANNEX(erase_selection) void Selection::erase() {
  state_.floating.reset();
  workspace_.begin_edit();
  workspace_.apply(op::Fill{state_.area});
}

void Selection::hold(Stamp stamp) {
  clipboard_ = std::make_shared<const Stamp>(std::move(stamp));
  ++stamp_revision_;
}

SCREE_ANNEX(start_pasting) void Selection::start_pasting() {
  hand_.choose_tool(Tool::kSelect);
  state_ = {.pasting = true};
}

SCREE_ANNEX(paste_at) void Selection::paste_at(Point middle) {
  const Rect whole = clipboard_->bounds_around(middle);
  const Rect area = intersect(whole, workspace_.bounds());
  if (!state_.pasting || area.empty()) return;
  workspace_.begin_edit();
  workspace_.apply(op::Paste{clipboard_, {whole.x, whole.y}});
  state_ = {.area = area};
}

SCREE_ANNEX(turn_selection) void Selection::turn(Turn how) {
  if (state_.pasting) return hold(clipboard_->turned(how));
  const bool was_floating = state_.floating.has_value();
  if (!was_floating) {
    std::optional<Stamp> lifted = lift();
    if (!lifted) return;
    const Rect area = state_.area;
    state_.floating = {*std::move(lifted), {}, {area.x + area.width / 2, area.y + area.height / 2}};
  }
  SelectionState::Floating& floating = *state_.floating;
  Stamp turned = floating.stamp.turned(how);
  const Size world = workspace_.world().size();
  if (turned.size.width > world.width || turned.size.height > world.height) {
    if (!was_floating) state_.floating.reset();
    return outbox_.complain(tr("Turned on its side, that would not fit in the world."));
  }
  floating.stamp = std::move(turned);
  floating.turns.push_back(how);
  ++stamp_revision_;
  if (!was_floating && how != Turn::kRotate) put_down();
}

SCREE_ANNEX(float_to_selection) void Selection::float_to(Point middle) {
  if (state_.floating) state_.floating->middle = middle;
}

SCREE_ANNEX(put_down_selection) void Selection::put_down() {
  if (!state_.floating) return;
  const Rect area = state_.floating->bounds_in(workspace_.world().size());
  // It is lifted again, as the world may have moved meanwhile, and no cell may be lost or doubled.
  Stamp stamp = Stamp::copy(workspace_.world(), state_.area);
  for (const Turn how : state_.floating->turns) stamp = stamp.turned(how);
  erase();
  workspace_.apply(op::Paste{std::make_shared<const Stamp>(std::move(stamp)), {area.x, area.y}});
  state_.area = area;
  outbox_.invalidate_lists();
}

std::optional<Stamp> Selection::as_shown() {
  return state_.floating ? state_.floating->stamp : lift();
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
  std::optional<Stamp> stamp = as_shown();
  if (!stamp) return false;
  hold(*std::move(stamp));
  outbox_.tell(tr("Copied {size} cells", size_label(clipboard_->size)));
  return true;
}

}  // namespace scree::editor
