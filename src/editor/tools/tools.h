// The tools, and what the player has in hand.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>

#include "editor/tools/shapes.h"
#include "world/operations.h"
#include "world/stamp.h"

namespace scree::editor {

enum class Tool : std::uint8_t {
  kRound,
  kSquare,
  kSpray,
  kErase,
  kLine,
  kBox,
  kEllipse,
  kFill,
  kPick,
  kReplace,
  kHeat,
  kCool,
  kWind,
  kTint,
  kSelect,
  kPan,
};

/// What pressing, dragging and letting go does.
enum class Gesture : std::uint8_t {
  kNone,
  kStroke,
  kLine,
  kBox,
  kEllipse,
  kFill,
  kPick,
  kSelect,
  kPan,
  kPaste,
  kToggle,
};

struct ToolInfo {
  const char* id;
  const char* label;
  const char* keys;
  Gesture gesture;
  bool uses_element;
  const char* help;
  Ink ink{};  ///< What the left button lays down, less what the player has in hand.
};

/// In the order of `Tool`.
inline constexpr auto kToolTable = std::to_array<ToolInfo>({
    {"tool_round", "Round brush", "B", Gesture::kStroke, true,
     "Left paints · Right erases · Wheel sizes the brush"},
    {"tool_square", "Square brush", "Shift+B", Gesture::kStroke, true,
     "Left paints · Right erases · Wheel sizes the brush"},
    {"tool_spray",
     "Spray",
     "A",
     Gesture::kStroke,
     true,
     "Hold to scatter grains · Right erases",
     {.spray = 1}},
    {"tool_erase", "Eraser", "E", Gesture::kStroke, false, "Drag to erase"},
    {"tool_line", "Line", "L", Gesture::kLine, true, "Drag a line as thick as the brush"},
    {"tool_box", "Box", "U", Gesture::kBox, true, "Drag from corner to corner"},
    {"tool_ellipse", "Ellipse", "O", Gesture::kEllipse, true, "Drag from corner to corner"},
    {"tool_fill", "Flood fill", "G", Gesture::kFill, true,
     "Click a hollow, or a body of one element · Right empties it"},
    {"tool_pick", "Pick an element", "I", Gesture::kPick, false,
     "Click a cell to take up its element"},
    {"tool_replace", "Replace", "X", Gesture::kStroke, true,
     "Paints only over the element that the stroke starts on"},
    {"tool_heat",
     "Heat",
     "H",
     Gesture::kStroke,
     false,
     "Hold to heat · Right cools",
     {.kind = Ink::Kind::kHeat, .warmth = 1}},
    {"tool_cool",
     "Cool",
     "Shift+H",
     Gesture::kStroke,
     false,
     "Hold to cool · Right heats",
     {.kind = Ink::Kind::kHeat, .warmth = -1}},
    {"tool_wind",
     "Wind",
     "D",
     Gesture::kStroke,
     false,
     "Drag to blow · Hold to keep blowing",
     {.kind = Ink::Kind::kWind}},
    {"tool_tint",
     "Tint",
     "T",
     Gesture::kStroke,
     false,
     "Drag to colour · Right washes it off",
     {.kind = Ink::Kind::kTint}},
    {"tool_select", "Select", "S", Gesture::kSelect, false,
     "Drag a box to copy, cut, flip or rotate"},
    {"tool_pan", "Move the view", "M", Gesture::kPan, false, "Drag to look around"},
});

constexpr const ToolInfo& info_of(Tool tool) { return kToolTable[static_cast<std::size_t>(tool)]; }

struct Hand {
  Tool tool = Tool::kRound;
  Tool painting_tool = Tool::kRound;  ///< The last that used an element.
  ElementId element = kEmpty;
  int size = 7;
  Color tint{0xE5, 0x48, 0x4D};

  Rect selection{};
  std::shared_ptr<const Stamp> clipboard{};
  int clipboard_revision = 0;
  bool pasting = false;  ///< The clipboard follows the pointer until a click puts it down.

  /// Copy or Cut, if it was asked for before there was a selection.
  enum class Wish : std::uint8_t { kNone, kCopy, kCut } wish = Wish::kNone;
};

struct Session;

void choose_tool(Session& session, Tool tool);
void choose_element(Session& session, ElementId element);
/// Moves through the sizes that the wheel and the bracket keys offer.
void resize_brush(Hand& hand, int notches);

}  // namespace scree::editor
