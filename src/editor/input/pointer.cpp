#include "editor/input/pointer.h"

#include <algorithm>
#include <climits>
#include <cmath>
#include <utility>

namespace scree::editor {
namespace {

constexpr int kKeyboardPointer = INT_MIN;
constexpr double kSecondFingerWait = 0.09;
/// A second finger that lands within this many seconds makes a pinch of all that the first did.
constexpr double kLatestSecondFinger = 0.4;
/// A press that strays less than this many pixels is a click.
constexpr double kClickSlack = 4;
/// Two fingers that keep their distance to within this ratio only pan.
constexpr double kPinchSlack = 1.06;
/// In points.
constexpr double kMouseReach = 10;
constexpr double kFingerReach = 20;

double distance(Spot a, Spot b) {
  return std::sqrt((a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y));
}
Spot halfway(Spot a, Spot b) { return {(a.x + b.x) / 2, (a.y + b.y) / 2}; }
Spot spot_of(const PointerEvent& event) { return {event.x, event.y}; }

}  // namespace

int Pointers::reach() const {
  const bool finger = press_ && press_->down.kind == PointerKind::kTouch;
  const double cells = (finger ? kFingerReach : kMouseReach) * camera_.density / camera_.scale();
  return static_cast<int>(std::min<double>(cells, kMaxBrushSize));
}

void Pointers::pass_on_velocity() {
  const Spot pixels = press_->trail.velocity();
  drag_.set_cells_a_second({pixels.x / camera_.scale(), pixels.y / camera_.scale()});
}

void Pointers::move_press(Spot to) {
  Press& press = *press_;
  if (press.wait > 0) return press.path.push_back(to);
  press.travelled = press.travelled || distance(spot_of(press.down), to) > kClickSlack;
  if (drag_.state().gesture != Gesture::kPan) return drag_.move(camera_.cell_at(to));
  if (!press.travelled) return;
  camera_.pan(to.x - press.last.x, to.y - press.last.y);
  press.last = to;
}

void Pointers::start_press() {
  Press& press = *press_;
  press.wait = 0;
  pass_on_velocity();
  drag_.start(camera_.cell_at(press.last), press.down.button, press.down.modifiers, reach());
  for (const Spot spot : std::exchange(press.path, {})) move_press(spot);
}

void Pointers::end_press(Spot at) {
  if (press_->wait > 0) start_press();
  move_press(at);
  const Press press = *std::exchange(press_, {});
  if (press.down.button == Button::kMiddle && !press.travelled) return drag_.finish_by_picking();
  drag_.finish();
}

void Pointers::move_pinch(bool last) {
  const Pinch& pinch = *pinch_;
  const Spot a = fingers_[0].at;
  const Spot b = fingers_[1].at;
  const Spot middle = halfway(a, b);
  const double ratio = std::max(distance(a, b), 1.0) / pinch.spread;
  const bool zooms = ratio > kPinchSlack || ratio * kPinchSlack < 1;

  // Always from the start, since the fingers report one at a time and errors would add up.
  camera_ = pinch.camera;
  if (zooms) camera_.zoom(ratio, pinch.middle);
  if (zooms ? !camera_.fitted() : distance(middle, pinch.middle) > kClickSlack) {
    camera_.pan(middle.x - pinch.middle.x, middle.y - pinch.middle.y);
  }
  if (zooms && last) camera_.settle(middle);
}

bool Pointers::track_fingers(const PointerEvent& event) {
  const auto finger = std::find_if(fingers_.begin(), fingers_.end(),
                                   [&](const Finger& each) { return each.id == event.id; });
  if (finger == fingers_.end()) {
    // A hand that rests on the screen must not interrupt a pen.
    const bool palm = press_ && press_->down.kind != PointerKind::kTouch;
    if (event.action != PointerAction::kDown || fingers_.size() == 2 || palm) return true;
    fingers_.push_back({event.id, spot_of(event)});
    if (fingers_.size() == 1) return false;
    if (press_ && press_->age <= kLatestSecondFinger) drag_.revert();
    cancel();
    hover_.reset();
    pinch_ = {camera_, halfway(fingers_[0].at, fingers_[1].at),
              std::max(distance(fingers_[0].at, fingers_[1].at), 1.0)};
    return true;
  }
  const bool lifts = event.action == PointerAction::kUp || event.action == PointerAction::kCancel;
  if (event.action == PointerAction::kMove) finger->at = spot_of(event);
  if (pinch_) move_pinch(lifts);
  if (lifts) {
    fingers_.erase(finger);
    pinch_.reset();
  }
  return !press_;
}

void Pointers::handle(const PointerEvent& event) {
  if (!std::isfinite(event.x + event.y)) return;
  const bool touch = event.kind == PointerKind::kTouch;
  if (touch && track_fingers(event)) return;

  const bool pressing = press_ && press_->down.kind == event.kind && press_->down.id == event.id;
  hover_ = spot_of(event);
  if (event.action != PointerAction::kLeave) lifted_.reset();
  if (pressing) {
    press_->trail.move(spot_of(event));
    pass_on_velocity();
  }
  switch (event.action) {
    case PointerAction::kDown:
      // A press ends the one that the keyboard holds, or one whose release never arrived.
      if (press_ && press_->down.id != kKeyboardPointer &&
          !(pressing && event.button == press_->down.button))
        break;
      press_ = {.down = event,
                .last = spot_of(event),
                .trail = Trail(spot_of(event)),
                .wait = drag_.could_revert() ? kSecondFingerWait
                                             : kLatestSecondFinger + kSecondFingerWait};
      if (!touch) start_press();
      break;
    case PointerAction::kMove:
      if (pressing) move_press(spot_of(event));
      break;
    case PointerAction::kUp:
      if (pressing && event.button == press_->down.button) end_press(spot_of(event));
      if (touch) lifted_ = std::exchange(hover_, {});
      break;
    case PointerAction::kCancel:
      // The system takes a touch away when it turns out to be a scroll, or a palm.
      if (pressing && touch && press_->age <= kLatestSecondFinger) drag_.revert();
      if (pressing) cancel();
      [[fallthrough]];
    case PointerAction::kLeave:
      hover_.reset();
  }
}

void Pointers::handle(const WheelEvent& event) {
  if (!std::isfinite(event.x + event.y + event.notches)) return;
  const double notches = std::clamp(event.notches, -20.0, 20.0);
  const Spot at{event.x, event.y};
  hover_ = at;
  if (!event.modifiers.control) {
    double& sum = notches_;
    sum = (sum * notches > 0 ? sum : 0) + notches;
    hand_.resize_brush(static_cast<int>(sum));
    sum -= std::trunc(sum);
  } else if (std::abs(notches) >= 1) {
    camera_.zoom_by_stops(static_cast<int>(notches), at);
  } else {
    // A touchpad's pinch arrives as fractions of a notch.
    const double factor = 1 + std::abs(notches) * 0.4;
    camera_.zoom(notches > 0 ? factor : 1 / factor, at);
  }
}

void Pointers::advance(double seconds) {
  if (!press_) return;
  press_->trail.end_frame(seconds);
  pass_on_velocity();
  // One slow frame must not use up the wait before the second finger's event is read.
  seconds = std::min(seconds, kSecondFingerWait / 2);
  press_->age += seconds;
  if (press_->wait <= 0) return;
  press_->wait -= seconds;
  if (press_->wait <= 0) start_press();
}

void Pointers::nudge(Point direction) {
  const Spot from = hover_.value_or(camera_.middle());
  const double stride = std::max(camera_.scale() * std::max(hand_.size / 2, 1), 1.0);
  const Box world = camera_.world_box();
  const Spot wanted{
      std::clamp<double>(from.x + direction.x * stride, world.x, world.x + world.width - 0.5),
      std::clamp<double>(from.y + direction.y * stride, world.y, world.y + world.height - 0.5)};

  // At the edge of the view it is the world that moves.
  const Rect free = camera_.free_area();
  const Spot to{std::clamp<double>(wanted.x, free.x, free.right()),
                std::clamp<double>(wanted.y, free.y, free.bottom())};
  if (distance(to, wanted) > 0) camera_.pan(to.x - wanted.x, to.y - wanted.y);
  handle(PointerEvent{.x = to.x, .y = to.y, .id = kKeyboardPointer});
}

void Pointers::toggle_press() {
  const Spot at = hover_.value_or(camera_.middle());
  PointerEvent event{.action = PointerAction::kDown, .x = at.x, .y = at.y, .id = kKeyboardPointer};
  if (!press_) {
    handle(event);
    const Gesture gesture = drag_.state().gesture;
    if (gesture != Gesture::kFill && gesture != Gesture::kPick && gesture != Gesture::kPaste &&
        gesture != Gesture::kFloat && gesture != Gesture::kPin)
      return;
  }
  event.action = PointerAction::kUp;
  handle(event);
}

void Pointers::cancel() {
  drag_.cancel();
  press_.reset();
  pinch_.reset();
}

void Pointers::release_all() {
  cancel();
  hover_.reset();
  lifted_.reset();
  fingers_.clear();
  notches_ = 0;
}

}  // namespace scree::editor
