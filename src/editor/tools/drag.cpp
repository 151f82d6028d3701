#include "editor/tools/drag.h"

#include <algorithm>
#include <cmath>
#include <cstdlib>
#include <utility>

#include "editor/lessons/limits.h"
#include "grid/flow.h"
#include "words/local_words.h"
#include "world/liquids.h"

namespace scree::editor {
namespace {

/// In cells.
constexpr int kToggleSlack = 3;
/// In cells a step. A flick is far faster, and would send it all to the wall.
constexpr double kFastestThrow = 4;

std::optional<ElementId> toggled(const World& world, Point at) {
  return world.pack().tables().elements[world.element_at(at)].toggles_into;
}

bool is_steered(const Pack& pack, ElementId element) {
  const auto& creature = pack.tables().elements[element].creature;
  return creature && creature->steered;
}

bool paints(Gesture gesture) {
  return gesture == Gesture::kStroke || gesture == Gesture::kLine || gesture == Gesture::kBox ||
         gesture == Gesture::kEllipse || gesture == Gesture::kFill;
}

Gesture gesture_for(const Hand& hand, Button button, Modifiers held) {
  if (button == Button::kMiddle) return Gesture::kPan;
  if (hand.selection.pasting) return Gesture::kPaste;
  if (hand.selection.floating) return Gesture::kFloat;
  const Gesture own = info_of(hand.tool()).gesture;
  if (own == Gesture::kPin && button == Button::kRight) return Gesture::kUnpin;
  if (own == Gesture::kAdjust && button == Button::kRight) return Gesture::kAdjustBack;
  if (own >= Gesture::kMeasure && button == Button::kRight) return Gesture::kTakeDown;
  if (!paints(own)) return button == Button::kRight ? Gesture::kStroke : own;
  if (held.alt) return Gesture::kPick;
  if (held.control && held.shift && info_of(hand.tool()).uses_element) return Gesture::kFill;
  if (held.control) return Gesture::kBox;
  return held.shift ? Gesture::kLine : own;
}

}  // namespace

Spans Drag::shape_so_far() const {
  const Gesture gesture = state_.gesture;
  if (gesture == Gesture::kLine)
    return stroke(state_.start, state_.end, hand_.outline(), hand_.size);
  if (gesture != Gesture::kBox && gesture != Gesture::kEllipse) {
    Spans all;
    for (const Spans& part : waiting_) all.insert(all.end(), part.begin(), part.end());
    return all;
  }
  return shape(between(state_.start, state_.end),
               gesture == Gesture::kBox ? Outline::kSquare : Outline::kRound,
               settings_.outline_shapes ? hand_.size : 0);
}

void Drag::start(Point at, Button button, Modifiers modifiers, int reach) {
  cancel();
  const bool holding = hand_.selection.pasting || hand_.selection.floating;
  if (holding && button == Button::kRight) {
    outbox_.invalidate_lists();
    return hand_.choose_tool(hand_.tool());
  }
  state_ = {.gesture = gesture_for(hand_, button, modifiers),
            .ink = ink_for(at, button == Button::kRight),
            .start = at,
            .end = at,
            .reach = reach};
  const detail::Lesson* const lesson = workspace_.lesson();
  if (state_.gesture == Gesture::kGrab &&
      (lesson == nullptr || !is_locked(*lesson, {at.x, at.y, 1, 1})))
    state_.begun = grab_.take(at, reach);
  const bool may_flip =
      state_.ink.element != kEmpty || (lesson != nullptr && button == Button::kLeft);
  if ((paints(state_.gesture) || (lesson != nullptr && hand_.tool() == Tool::kPan)) && may_flip &&
      toggled(workspace_.world(), at)) {
    state_.otherwise = std::exchange(state_.gesture, Gesture::kToggle);
  }
  if (state_.gesture != Gesture::kStroke) return;
  const detail::Grid& grid = workspace_.world().grid();
  if (state_.ink.kind == Ink::Kind::kWind && !grid.air() && !detail::anything_flows(grid)) {
    outbox_.complain(detail::has_liquid_that_flows(workspace_.pack().tables())
                         ? tr("Nothing in this pack is moved by wind while liquids are quick")
                         : tr("Nothing in this pack is moved by wind"));
    state_ = {};
  } else {
    brush_to(at);
  }
}

void Drag::move(Point to) {
  if (state_.gesture == Gesture::kToggle) {
    const Point start = state_.start;
    if (std::abs(to.x - start.x) + std::abs(to.y - start.y) <= kToggleSlack) return;
    state_.gesture = state_.otherwise;
  }
  if (state_.gesture == Gesture::kStroke && to != state_.end) brush_to(to);
  if (const auto& floating = hand_.selection.floating;
      floating && state_.gesture == Gesture::kFloat) {
    const Point middle = floating->middle;
    selection_.float_to({middle.x + to.x - state_.end.x, middle.y + to.y - state_.end.y});
  }
  state_.end = to;
}

void Drag::hold(bool paused) {
  catch_up();
  if (state_.gesture == Gesture::kGrab &&
      !(state_.begun && hand_.tool() == Tool::kGrab && grab_.pull(state_.end))) {
    cancel();
  }
  if (state_.gesture != Gesture::kStroke) return;
  // The number keys change what is poured without the button being let go.
  if (state_.ink.element != kEmpty && state_.ink.element != hand_.element) {
    state_.ink.element = hand_.element;
    state_.ink.facing = hand_.facing;
    state_.ink.loose = hand_.paints_loose(workspace_.world());
  }
  const bool builds_up = state_.ink.spray != 0 || state_.ink.kind == Ink::Kind::kHeat;
  if (builds_up || (!paused && !is_steered(workspace_.pack(), state_.ink.element)))
    brush_to(state_.end);
  if (workspace_.gripping()) grab_.steady_paint();
}

void Drag::catch_up() {
  lay_down_waiting();
  if (state_.released) finish();
}

void Drag::lay_down_waiting() {
  if (waiting_.empty()) return;
  workspace_.finish_step();
  for (Spans& part : std::exchange(waiting_, {})) lay_down(std::move(part));
}

void Drag::finish() {
  state_.released = state_.gesture == Gesture::kStroke && workspace_.is_mid_step();
  if (state_.released) return;
  lay_down_waiting();
  state_.ink.push = {state_.end.x - state_.start.x, state_.end.y - state_.start.y};
  lay_down(shape_so_far());
  const DragState drag = state_;
  cancel();
  const World& world = workspace_.world();
  if (drag.gesture == Gesture::kFill) flood(drag.end, drag.ink);
  if (drag.gesture == Gesture::kToggle) {
    if (const auto into = toggled(world, drag.start)) flood(drag.start, {.element = *into});
  }
  if (drag.gesture == Gesture::kPaste) selection_.paste_at(drag.end);
  if (drag.gesture == Gesture::kSelect) {
    selection_.select(drag.start == drag.end ? Rect{} : between(drag.start, drag.end));
  }
  if (drag.gesture == Gesture::kFloat && drag.start == drag.end) selection_.put_down();
  if (drag.gesture == Gesture::kPick) pick(drag.end);
  if (drag.gesture == Gesture::kAdjust || drag.gesture == Gesture::kAdjustBack) {
    const int way = std::abs(drag.end.x - drag.start.x) + std::abs(drag.end.y - drag.start.y);
    if (way <= kToggleSlack || !adjuster_.aim(drag.start, drag.reach, drag.end))
      adjuster_.click(drag.start, drag.reach, drag.gesture == Gesture::kAdjust ? 1 : -1);
  }
  if (drag.begun && is_steered(workspace_.pack(), drag.ink.element)) {
    hand_.choose_tool(Tool::kSteer);
    outbox_.tell(tr(info_of(Tool::kSteer).help));
  }
  if (drag.gesture == Gesture::kMeasure) lab_.put_instrument(drag.start, drag.end);
  if (drag.gesture == Gesture::kLabel) lab_.put_label(drag.start, drag.end);
  if (drag.gesture == Gesture::kTakeDown) lab_.take_down(drag.end, drag.reach);
  if (drag.gesture == Gesture::kPin) pins_.cycle(drag.end, drag.reach);
  if (drag.gesture == Gesture::kUnpin) pins_.pull(drag.end, drag.reach);
  outbox_.invalidate_lists();
}

void Drag::finish_by_picking() {
  state_.gesture = Gesture::kPick;
  finish();
}

void Drag::cancel() {
  lay_down_waiting();
  const DragState drag = std::exchange(state_, {});
  if (!drag.begun) return;
  workspace_.grip({});
  // Each speck of a spray needs the pin that it has.
  pins_.end_stroke(drag.ink.spray == 0 ? drag.covered : Rect{}, drag.ink.element);
}

void Drag::revert() {
  waiting_.clear();
  if (std::exchange(state_, {}).begun) workspace_.revert_edit();
}

/// The right button does the opposite of the left.
Ink Drag::ink_for(Point at, bool opposite) const {
  const ToolInfo& tool = info_of(hand_.tool());
  Ink ink = tool.ink;
  if (opposite) {
    ink = {.kind = ink.kind, .warmth = -ink.warmth};
  } else if (ink.kind == Ink::Kind::kTint) {
    ink.tint = hand_.tint;
  } else if (tool.uses_element) {
    ink.element = hand_.element;
    ink.facing = hand_.facing;
    ink.loose = hand_.paints_loose(workspace_.world());
    if (hand_.spares_matter()) ink.only = kEmpty;
  }
  if (hand_.tool() == Tool::kReplace) ink.only = workspace_.world().element_at(at);
  return ink;
}

Velocity Drag::throw_velocity() const {
  if (workspace_.paused || !detail::flows_in(workspace_.world().grid(), state_.ink.element))
    return {};
  // At any speed of play, the liquid keeps up with the pointer on the screen.
  const double steps_a_second = kStepsPerSecond * kSpeedTable[playback_.speed].factor;
  const auto [x, y] = cells_a_second_;
  const double divisor = std::max(steps_a_second, std::hypot(x, y) / kFastestThrow);
  const Velocity thrown{x / divisor, y / divisor};
  constexpr double kPouring = static_cast<double>(detail::kPouringSpeed) / detail::kVelocityUnit;
  return {thrown.x, thrown.y + kPouring * std::max(1 - std::hypot(thrown.x, thrown.y), 0.0)};
}

void Drag::lay_down(Spans spans) {
  if (spans.empty()) return;
  if (!state_.begun) {
    workspace_.begin_edit();
    pins_.begin_stroke();
  }
  for (const Rect& span : spans) state_.covered = detail::enclosing(state_.covered, span);
  if (state_.ink.spray != 0) {
    state_.ink.spray = static_cast<std::uint32_t>(workspace_.epoch()) << 16 | ++state_.sprays;
  }
  if (!workspace_.apply_part(op::Brush{std::move(spans), state_.ink})) return;
  state_.begun = true;
  // One stroke is one piece, but a spray's specks have nothing to wait for.
  if (state_.ink.loose && state_.ink.spray == 0) grab_.steady_paint();
}

void Drag::brush_to(Point to) {
  const Point from = std::exchange(state_.end, to);
  // A hand moves in jerks, so the wind turns a little at a time.
  Point& push = state_.ink.push;
  if (to != from) {
    push = {push.x * 3 / 4 + (to.x - from.x) * 16, push.y * 3 / 4 + (to.y - from.y) * 16};
  }
  state_.ink.velocity = throw_velocity();
  waiting_.push_back(stroke(from, to, hand_.outline(), hand_.size));
  if (!workspace_.is_mid_step()) lay_down_waiting();
}

void Drag::flood(Point at, const Ink& ink) {
  const ElementId found = workspace_.world().element_at(at);
  if (found != ink.only.value_or(found))
    return outbox_.tell(tr("Painting only into empty space is on"));
  workspace_.begin_edit();
  workspace_.apply(op::Flood{at, ink.element, ink.loose, ink.facing});
}

void Drag::pick(Point at) {
  const Pack& pack = workspace_.pack();
  const ElementId element = workspace_.world().element_at(at);
  if (element == kEmpty || (workspace_.offers(element) && hand_.choose_element(pack, element)))
    return;
  outbox_.tell(tr("{element} cannot be painted", local_name(pack, element)));
}

}  // namespace scree::editor
