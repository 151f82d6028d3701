#include "editor/tools/drag.h"

#include <cstdlib>

#include "editor/session.h"
#include "editor/tools/selection.h"
#include "grid/grid.h"

namespace scree::editor {
namespace {

/// In cells.
constexpr int kToggleSlack = 3;

std::optional<ElementId> toggled(const World& world, Point at) {
  return world.pack().tables().elements[world.element_at(at)].toggles_into;
}

Gesture gesture_for(const Hand& hand, Button button, Modifiers held) {
  if (button == Button::kMiddle) return Gesture::kPan;
  if (hand.pasting) return Gesture::kPaste;
  const Gesture own = info_of(hand.tool).gesture;
  const bool paints = own != Gesture::kPick && own != Gesture::kSelect && own != Gesture::kPan;
  if (!paints) return button == Button::kRight ? Gesture::kStroke : own;
  if (held.alt) return Gesture::kPick;
  if (held.control && held.shift && info_of(hand.tool).uses_element) return Gesture::kFill;
  if (held.control) return Gesture::kBox;
  return held.shift ? Gesture::kLine : own;
}

/// The right button does the opposite of the left.
Ink ink_for(const Session& session, Point at, bool opposite) {
  const Hand& hand = session.hand;
  const ToolInfo& tool = info_of(hand.tool);
  Ink ink = tool.ink;
  if (opposite) {
    ink = {.kind = ink.kind, .warmth = -ink.warmth};
  } else if (ink.kind == Ink::Kind::kTint) {
    ink.tint = hand.tint;
  } else if (tool.uses_element) {
    ink.element = hand.element;
    if (session.settings.spare_matter) ink.only = kEmpty;
  }
  if (hand.tool == Tool::kReplace) ink.only = session.world.element_at(at);
  return ink;
}

void lay_down(Session& session, Spans rows) {
  const Rect bounds = bounds_of(session.world);
  std::erase_if(rows, [&](Rect row) { return intersect(row, bounds).empty(); });
  if (rows.empty()) return;
  Drag& drag = session.drag;
  if (!drag.begun) session.begin_edit();
  drag.begun = true;
  if (drag.ink.spray != 0)
    drag.ink.spray = static_cast<std::uint32_t>(session.edits) << 16 | ++drag.sprays;
  session.apply(op::Brush{std::move(rows), drag.ink});
}

void brush_to(Session& session, Point to) {
  const Point from = std::exchange(session.drag.end, to);
  // A hand moves in jerks, so the wind turns a little at a time.
  Point& push = session.drag.ink.push;
  if (to != from) {
    push = {push.x * 3 / 4 + (to.x - from.x) * 16, push.y * 3 / 4 + (to.y - from.y) * 16};
  }
  lay_down(session, stroke(from, to, brush_outline(session.hand), session.hand.size));
}

void fill_from(Session& session, Point at, ElementId element) {
  if (!bounds_of(session.world).contains(at) || session.world.element_at(at) == element) return;
  session.begin_edit();
  session.apply(op::Flood{at, element});
}

}  // namespace

Outline brush_outline(const Hand& hand) {
  return hand.tool == Tool::kSquare ? Outline::kSquare : Outline::kRound;
}

void start_drag(Session& session, Point at, Button button, Modifiers modifiers) {
  session.drag = {};
  if (session.hand.pasting && button == Button::kRight) {
    session.hand.pasting = false;
    return;
  }
  session.drag = {.gesture = gesture_for(session.hand, button, modifiers),
                  .ink = ink_for(session, at, button == Button::kRight),
                  .start = at,
                  .end = at};
  if (session.drag.gesture != Gesture::kStroke) return;
  if (session.drag.ink.element != kEmpty && toggled(session.world, at)) {
    session.drag.gesture = Gesture::kToggle;
  } else if (session.drag.ink.kind == Ink::Kind::kWind && !session.world.grid().air()) {
    session.complain("Nothing in this pack is moved by wind");
    session.drag = {};
  } else {
    brush_to(session, at);
  }
}

void continue_drag(Session& session, Point to) {
  // A press on a switch that then moves off was the start of a stroke after all.
  if (session.drag.gesture == Gesture::kToggle) {
    const Point start = session.drag.start;
    if (std::abs(to.x - start.x) + std::abs(to.y - start.y) <= kToggleSlack) return;
    session.drag.gesture = Gesture::kStroke;
  }
  if (session.drag.gesture == Gesture::kStroke && to != session.drag.end) brush_to(session, to);
  session.drag.end = to;
}

void keep_pouring(Session& session) {
  Drag& drag = session.drag;
  if (drag.gesture != Gesture::kStroke) return;
  // The number keys change what is poured without the button being let go.
  if (drag.ink.element != kEmpty) drag.ink.element = session.hand.element;
  const bool builds_up = drag.ink.spray != 0 || drag.ink.kind == Ink::Kind::kHeat;
  if (builds_up || !session.paused) brush_to(session, drag.end);
}

Spans dragged_shape(const Session& session) {
  const Drag& drag = session.drag;
  const Hand& hand = session.hand;
  if (drag.gesture == Gesture::kLine) {
    return stroke(drag.start, drag.end, brush_outline(hand), hand.size);
  }
  if (drag.gesture != Gesture::kBox && drag.gesture != Gesture::kEllipse) return {};
  return shape(between(drag.start, drag.end),
               drag.gesture == Gesture::kBox ? Outline::kSquare : Outline::kRound,
               session.settings.outline_shapes ? hand.size : 0);
}

void finish_drag(Session& session) {
  const Drag& last = session.drag;
  session.drag.ink.push = {last.end.x - last.start.x, last.end.y - last.start.y};
  lay_down(session, dragged_shape(session));
  const Drag drag = std::exchange(session.drag, {});
  if (drag.gesture == Gesture::kFill) fill_from(session, drag.end, drag.ink.element);
  if (drag.gesture == Gesture::kToggle) {
    if (const auto into = toggled(session.world, drag.start)) fill_from(session, drag.start, *into);
  }
  if (drag.gesture == Gesture::kPaste) paste_at(session, drag.end);
  if (drag.gesture == Gesture::kSelect) {
    select(session, drag.start == drag.end ? Rect{} : between(drag.start, drag.end));
  }
  if (drag.gesture == Gesture::kPick && session.world.element_at(drag.end) != kEmpty) {
    choose_element(session, session.world.element_at(drag.end));
  }
  // A save that was asked for in the middle of a stroke lacks the rest of it.
  if (drag.begun) ++session.edits;
  ++session.lists_revision;
}

void cancel_drag(Session& session) {
  session.drag = {};
  session.pointers.press.reset();
  session.pointers.pinch.reset();
}

}  // namespace scree::editor
