// The game's controls. Each is laid out at ImGui's cursor, and returns whether the player used it.
#pragma once

#include <imgui.h>
#include <imgui_internal.h>

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "base/catalogue.h"
#include "desktop/ui/text.h"
#include "desktop/ui/theme.h"

namespace scree::desktop {

/// Whether the player last used a finger, and whether they are moving about with Tab.
bool using_touch();
bool using_keyboard();
/// Whether a field takes what is typed.
bool typing();
/// Whether the last control is the one that Tab has reached.
bool has_keyboard_focus();

/// An area that reacts like a button, for the caller to draw.
struct Pressable {
  ImRect box;
  bool hovered = false;
  bool pressed = false;
};
Pressable pressable(std::string_view id, ImVec2 size, float rounding, bool enabled = true);

/// What a rounded button shows.
struct ButtonStyle {
  enum class Kind : std::uint8_t { kPlain, kQuiet, kPrimary, kDestructive };
  std::string label{};
  std::string_view icon{};
  std::optional<Color> swatch{};
  std::string_view keys{};  ///< Shown after the label.
  Kind kind = Kind::kPlain;
  bool on = false;
  bool enabled = true;
  float width = 0;  ///< In pixels; as needed if 0.
};
float button_width(const ButtonStyle& style);
bool button(std::string_view id, const ButtonStyle& style);

/// A line of a menu or a list, as wide as the window unless it has a width.
bool row(std::string_view id, const ButtonStyle& content);
/// A labelled switch, as wide as the window.
bool toggle(std::string_view id, std::string_view label, std::string_view keys, bool on);

struct SliderRange {
  int least = 0;
  int most = 1;
  bool logarithmic = false;
};
bool slider(const char* id, int& value, SliderRange range, float width);

/// One line of text to edit. Returns whether Enter was pressed in it.
bool text_field(const char* id, std::string& text, const std::string& hint, float width);

/// A world's name, across the window. `typed` stays as the player has it until they leave the
/// field, and is `name` otherwise. Returns true for each change, so that none can be left behind.
bool name_field(std::string& typed, const std::string& name);

/// The width of one of `count` equal columns across the window.
float column_width(float count, float gap);
/// Keeps the next control on the same line as the last, if `width` still fits there.
void same_line_if_fits(float width);

/// A part of the window that clips its content and scrolls it, by wheel, bar or finger.
class Region {
 public:
  Region(const char* id, ImRect box);
  /// From the cursor to `reserve` pixels above the window's bottom.
  explicit Region(const char* id, float reserve = 0);
  Region(const Region&) = delete;
  Region& operator=(const Region&) = delete;
  ~Region();
};

/// The ground of anything that floats over the world.
void draw_card(ImRect box, float rounding);
ImRect shrunk(ImRect box, float margin);

}  // namespace scree::desktop
