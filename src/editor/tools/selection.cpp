#include "editor/tools/selection.h"

#include <utility>

#include "editor/session.h"
#include "editor/text.h"

namespace scree::editor {
namespace {

std::optional<Stamp> lift_selection(Session& session) {
  const Rect area = session.hand.selection;
  if (std::int64_t{area.width} * area.height <= Stamp::kMaxCells)
    return Stamp::copy(session.world, area);
  session.complain("That is too much to hold: the limit is as many cells as 3840 × 2160.");
  return {};
}

/// Returns whether the clipboard now holds the selection.
bool take_selection(Session& session, Hand::Wish wish) {
  Hand& hand = session.hand;
  if (hand.selection.empty()) {
    choose_tool(session, Tool::kSelect);
    hand.wish = wish;
    session.tell("Drag a box around what you want");
    return false;
  }
  std::optional<Stamp> stamp = lift_selection(session);
  if (!stamp) return false;
  hand.clipboard = std::make_shared<Stamp>(*std::move(stamp));
  ++hand.clipboard_revision;
  session.tell(
      join({"Copied ", size_label(hand.selection.width, hand.selection.height), " cells"}));
  return true;
}

}  // namespace

void select(Session& session, Rect area) {
  session.hand.selection = intersect(area, bounds_of(session.world));
  if (session.hand.selection.empty()) return;
  const Hand::Wish wish = std::exchange(session.hand.wish, Hand::Wish::kNone);
  if (wish == Hand::Wish::kCopy) copy_selection(session);
  if (wish == Hand::Wish::kCut) cut_selection(session);
}

void copy_selection(Session& session) { take_selection(session, Hand::Wish::kCopy); }

void cut_selection(Session& session) {
  if (take_selection(session, Hand::Wish::kCut)) delete_selection(session);
}

void delete_selection(Session& session) {
  session.begin_edit();
  session.apply(op::Fill{session.hand.selection});
}

void start_pasting(Session& session) {
  choose_tool(session, Tool::kSelect);
  session.hand.selection = {};
  session.hand.pasting = true;
}

void paste_at(Session& session, Point middle) {
  Hand& hand = session.hand;
  const Rect area = intersect(hand.clipboard->bounds_around(middle), bounds_of(session.world));
  if (!hand.pasting || area.empty()) return;
  session.begin_edit();
  const Rect whole = hand.clipboard->bounds_around(middle);
  session.apply(op::Paste{hand.clipboard, {whole.x, whole.y}});
  hand.pasting = false;
  hand.selection = area;
}

void turn_selection(Session& session, Turn how) {
  Hand& hand = session.hand;
  if (hand.pasting) {
    hand.clipboard = std::make_shared<Stamp>(hand.clipboard->turned(how));
    ++hand.clipboard_revision;
    return;
  }
  std::optional<Stamp> stamp = lift_selection(session);
  if (!stamp) return;
  stamp = stamp->turned(how);

  // It turns about its middle, and moves in from the world's edge rather than lose cells to it.
  const Rect old = hand.selection;
  const Size world = session.world.size();
  Rect area = stamp->bounds_around({old.x + old.width / 2, old.y + old.height / 2});
  if (area.width > world.width || area.height > world.height) {
    return session.complain("Turned on its side, that would not fit in the world.");
  }
  area.x = std::clamp(area.x, 0, world.width - area.width);
  area.y = std::clamp(area.y, 0, world.height - area.height);

  session.begin_edit();
  session.apply(op::Fill{old});
  session.apply(op::Paste{std::make_shared<Stamp>(*std::move(stamp)), {area.x, area.y}});
  hand.selection = area;
}

}  // namespace scree::editor
