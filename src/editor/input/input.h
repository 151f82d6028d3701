// What a shell tells the editor. Positions are in view pixels: device pixels from the top left.
#pragma once

#include <cstdint>
#include <string_view>

namespace scree::editor {

struct Modifiers {
  bool shift = false;
  bool control = false;  ///< Or Command, on a Mac. False for AltGr.
  bool alt = false;      ///< False for AltGr.
};

enum class PointerAction : std::uint8_t { kDown, kMove, kUp, kCancel, kLeave };
enum class PointerKind : std::uint8_t { kMouse, kTouch, kPen };
enum class Button : std::uint8_t { kLeft, kMiddle, kRight };

/// Send every move, pressed or not, and keep sending a drag that leaves the view.
struct PointerEvent {
  PointerAction action = PointerAction::kMove;
  double x = 0;
  double y = 0;
  Button button = Button::kLeft;  ///< Read on kDown and kUp. A pen's eraser is kRight.
  Modifiers modifiers{};
  PointerKind kind = PointerKind::kMouse;
  int id = 0;  ///< Tells fingers apart.
};

struct WheelEvent {
  double x = 0;
  double y = 0;
  double notches = 0;  ///< Positive away from the player; fractions add up.
  Modifiers modifiers{};
};

/// A key going down or repeating, as the W3C's KeyboardEvent describes it.
struct KeyEvent {
  /// Its place on the keyboard: "KeyZ", "Digit1", "Numpad1", "BracketLeft", "Space", "F11"...
  std::string_view code{};
  /// The character that it types in the player's layout, in UTF-8, or else empty.
  std::string_view text{};
  Modifiers modifiers{};
  bool repeat = false;
  /// A panel has the keys. Only those that close it, ask for help or save are then shortcuts.
  bool in_panel = false;
};

/// The margins of the view that controls cover. "Fit" keeps the world clear of them.
struct Insets {
  int left = 0;
  int top = 0;
  int right = 0;
  int bottom = 0;
  bool operator==(const Insets&) const = default;
};

}  // namespace scree::editor
