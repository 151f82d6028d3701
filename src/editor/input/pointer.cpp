#include "editor/input/pointer.h"

#include <algorithm>
#include <climits>
#include <cmath>
#include <utility>

#include "editor/session.h"

namespace scree::editor {
namespace {

constexpr int kKeyboardPointer = INT_MIN;
constexpr double kSecondFingerWait = 0.09;
/// A press that strays less than this many pixels is a click.
constexpr double kClickSlack = 4;
/// Two fingers that keep their distance to within this ratio only pan.
constexpr double kPinchSlack = 1.06;

double distance(Spot a, Spot b) {
  return std::sqrt((a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y));
}
Spot halfway(Spot a, Spot b) { return {(a.x + b.x) / 2, (a.y + b.y) / 2}; }
Spot spot_of(const PointerEvent& event) { return {event.x, event.y}; }

void move_press(Session& session, Spot to) {
  Pointers::Press& press = *session.pointers.press;
  if (press.wait > 0) return press.path.push_back(to);
  press.travelled = press.travelled || distance(spot_of(press.down), to) > kClickSlack;
  if (session.drag.gesture != Gesture::kPan)
    return continue_drag(session, session.camera.cell_at(to));
  if (!press.travelled) return;
  session.camera.pan(to.x - press.last.x, to.y - press.last.y);
  press.last = to;
}

void start_press(Session& session) {
  Pointers::Press& press = *session.pointers.press;
  press.wait = 0;
  start_drag(session, session.camera.cell_at(press.last), press.down.button, press.down.modifiers);
  for (const Spot spot : std::exchange(press.path, {})) move_press(session, spot);
}

void end_press(Session& session, Spot at) {
  if (session.pointers.press->wait > 0) start_press(session);
  move_press(session, at);
  const Pointers::Press press = *std::exchange(session.pointers.press, {});
  if (press.down.button == Button::kMiddle && !press.travelled)
    session.drag.gesture = Gesture::kPick;
  finish_drag(session);
}

void move_pinch(Session& session, bool last) {
  const Pointers::Pinch& pinch = *session.pointers.pinch;
  const Spot a = session.pointers.fingers[0].at;
  const Spot b = session.pointers.fingers[1].at;
  const Spot middle = halfway(a, b);
  const double ratio = std::max(distance(a, b), 1.0) / pinch.spread;
  const bool zooms = ratio > kPinchSlack || ratio * kPinchSlack < 1;

  // Always from the start, since the fingers report one at a time and errors would add up.
  Camera& camera = session.camera = pinch.camera;
  if (zooms) camera.zoom(ratio, pinch.middle);
  if (zooms ? !camera.fitted() : distance(middle, pinch.middle) > kClickSlack) {
    camera.pan(middle.x - pinch.middle.x, middle.y - pinch.middle.y);
  }
  if (zooms && last) camera.settle(middle);
}

/// Returns whether the event is part of a gesture of several fingers.
bool track_fingers(Session& session, const PointerEvent& event) {
  Pointers& pointers = session.pointers;
  std::vector<Pointers::Finger>& fingers = pointers.fingers;
  const auto finger =
      std::find_if(fingers.begin(), fingers.end(),
                   [&](const Pointers::Finger& each) { return each.id == event.id; });
  if (finger == fingers.end()) {
    // A hand that rests on the screen must not interrupt a pen.
    const bool palm = pointers.press && pointers.press->down.kind != PointerKind::kTouch;
    if (event.action != PointerAction::kDown || fingers.size() == 2 || palm) return true;
    fingers.push_back({event.id, spot_of(event)});
    if (fingers.size() == 1) return false;
    cancel_drag(session);
    pointers.hover.reset();
    pointers.pinch = {session.camera, halfway(fingers[0].at, fingers[1].at),
                      std::max(distance(fingers[0].at, fingers[1].at), 1.0)};
    return true;
  }
  const bool lifts = event.action == PointerAction::kUp || event.action == PointerAction::kCancel;
  if (event.action == PointerAction::kMove) finger->at = spot_of(event);
  if (pointers.pinch) move_pinch(session, lifts);
  if (lifts) {
    fingers.erase(finger);
    pointers.pinch.reset();
  }
  return !pointers.press;
}

}  // namespace

void handle_pointer(Session& session, const PointerEvent& event) {
  if (!std::isfinite(event.x + event.y)) return;
  const bool touch = event.kind == PointerKind::kTouch;
  if (touch && track_fingers(session, event)) return;

  Pointers& pointers = session.pointers;
  const bool pressing = pointers.press && pointers.press->down.kind == event.kind &&
                        pointers.press->down.id == event.id;
  pointers.hover = spot_of(event);
  switch (event.action) {
    case PointerAction::kDown:
      // A press ends the one that the keyboard holds, or one whose release never arrived.
      if (pointers.press && pointers.press->down.id != kKeyboardPointer &&
          !(pressing && event.button == pointers.press->down.button))
        break;
      pointers.press = {.down = event, .last = spot_of(event), .wait = kSecondFingerWait};
      if (!touch) start_press(session);
      break;
    case PointerAction::kMove:
      if (pressing) move_press(session, spot_of(event));
      break;
    case PointerAction::kUp:
      if (pressing && event.button == pointers.press->down.button)
        end_press(session, spot_of(event));
      if (touch) pointers.hover.reset();
      break;
    case PointerAction::kCancel:
      if (pressing) cancel_drag(session);
      [[fallthrough]];
    case PointerAction::kLeave:
      pointers.hover.reset();
  }
}

void handle_wheel(Session& session, const WheelEvent& event) {
  if (!std::isfinite(event.x + event.y + event.notches)) return;
  const double notches = std::clamp(event.notches, -20.0, 20.0);
  const Spot at{event.x, event.y};
  session.pointers.hover = at;
  if (!event.modifiers.control) {
    double& sum = session.pointers.notches;
    sum = (sum * notches > 0 ? sum : 0) + notches;
    resize_brush(session.hand, static_cast<int>(sum));
    sum -= std::trunc(sum);
  } else if (std::abs(notches) >= 1) {
    session.camera.zoom_by_stops(static_cast<int>(notches), at);
  } else {
    // A touchpad's pinch arrives as fractions of a notch.
    const double factor = 1 + std::abs(notches) * 0.4;
    session.camera.zoom(notches > 0 ? factor : 1 / factor, at);
  }
}

void advance_pointers(Session& session, double seconds) {
  std::optional<Pointers::Press>& press = session.pointers.press;
  if (!press || press->wait <= 0) return;
  // One slow frame must not use up the wait before the second finger's event is read.
  press->wait -= std::min(seconds, kSecondFingerWait / 2);
  if (press->wait <= 0) start_press(session);
}

void nudge_pointer(Session& session, Point direction) {
  Camera& camera = session.camera;
  const Spot from = session.pointers.hover.value_or(camera.middle());
  const double stride = std::max(camera.scale() * std::max(session.hand.size / 2, 1), 1.0);
  const Box world = camera.box_of(bounds_of(session.world));
  const Spot wanted{
      std::clamp<double>(from.x + direction.x * stride, world.x, world.x + world.width - 0.5),
      std::clamp<double>(from.y + direction.y * stride, world.y, world.y + world.height - 0.5)};

  // At the edge of the view it is the world that moves.
  const Rect free = camera.free_area();
  const Spot to{std::clamp<double>(wanted.x, free.x, free.right()),
                std::clamp<double>(wanted.y, free.y, free.bottom())};
  if (distance(to, wanted) > 0) camera.pan(to.x - wanted.x, to.y - wanted.y);
  handle_pointer(session, {.x = to.x, .y = to.y, .id = kKeyboardPointer});
}

void toggle_press(Session& session) {
  const Spot at = session.pointers.hover.value_or(session.camera.middle());
  PointerEvent event{.action = PointerAction::kDown, .x = at.x, .y = at.y, .id = kKeyboardPointer};
  if (!session.pointers.press) {
    handle_pointer(session, event);
    const Gesture gesture = session.drag.gesture;
    if (gesture != Gesture::kFill && gesture != Gesture::kPick && gesture != Gesture::kPaste)
      return;
  }
  event.action = PointerAction::kUp;
  handle_pointer(session, event);
}

}  // namespace scree::editor
