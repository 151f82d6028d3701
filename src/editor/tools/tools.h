// The tools, each described by one row.
#pragma once

#include <array>
#include <cstdint>

#include "base/catalogue.h"
#include "world/operations.h"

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
  kGrab,
  kPin,
  kAdjust,
  kSteer,
  kSelect,
  kMeasure,
  kLabel,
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
  kFloat,
  kToggle,
  kGrab,
  kPin,
  kUnpin,
  kAdjust,
  kAdjustBack,
  kSteer,
  kMeasure,
  kLabel,
  kTakeDown,
};

struct ToolInfo {
  const char* id;
  Message label;
  const char* keys;
  Gesture gesture;
  bool uses_element;
  Message help;
  Ink ink{};  ///< What the left button lays down, less what the player has in hand.
};

/// In the order of `Tool`.
inline constexpr auto kToolTable = std::to_array<ToolInfo>({
    {"tool_round", msg("Round brush"), "B", Gesture::kStroke, true,
     msg("Left paints · Right erases · Wheel sizes the brush")},
    {"tool_square", msg("Square brush"), "Shift+B", Gesture::kStroke, true,
     msg("Left paints · Right erases · Wheel sizes the brush")},
    {"tool_spray",
     msg("Spray"),
     "A",
     Gesture::kStroke,
     true,
     msg("Hold to scatter grains · Right erases"),
     {.spray = 1}},
    {"tool_erase", msg("Eraser"), "E", Gesture::kStroke, false, msg("Drag to erase")},
    {"tool_line", msg("Line"), "L", Gesture::kLine, true, msg("Drag a line as thick as the brush")},
    {"tool_box", msg("Box"), "U", Gesture::kBox, true, msg("Drag from corner to corner")},
    {"tool_ellipse", msg("Ellipse"), "O", Gesture::kEllipse, true,
     msg("Drag from corner to corner")},
    {"tool_fill", msg("Flood fill"), "G", Gesture::kFill, true,
     msg("Click a hollow, or a body of one element · Right empties it")},
    {"tool_pick", msg("Pick an element"), "I", Gesture::kPick, false,
     msg("Click a cell to take up its element")},
    {"tool_replace", msg("Replace"), "X", Gesture::kStroke, true,
     msg("Paints only over the element that the stroke starts on")},
    {"tool_heat",
     msg("Heat"),
     "H",
     Gesture::kStroke,
     false,
     msg("Hold to heat · Right cools"),
     {.kind = Ink::Kind::kHeat, .warmth = 1}},
    {"tool_cool",
     msg("Cool"),
     "Shift+H",
     Gesture::kStroke,
     false,
     msg("Hold to cool · Right heats"),
     {.kind = Ink::Kind::kHeat, .warmth = -1}},
    {"tool_wind",
     msg("Wind"),
     "D",
     Gesture::kStroke,
     false,
     msg("Drag to blow · Hold to keep blowing"),
     {.kind = Ink::Kind::kWind}},
    {"tool_tint",
     msg("Tint"),
     "T",
     Gesture::kStroke,
     false,
     msg("Drag to colour · Right washes it off"),
     {.kind = Ink::Kind::kTint}},
    {"tool_grab", msg("Grab"), "Q", Gesture::kGrab, false,
     msg("Drag a solid to carry it · Let go on the move to fling it")},
    {"tool_pin", msg("Pin or axle"), "Shift+P", Gesture::kPin, false,
     msg("Click a solid for a pin, again for an axle, again for neither")},
    {"tool_adjust", msg("Adjust"), "Shift+A", Gesture::kAdjust, false,
     msg("Click a machine to change its setting · Right goes back · Drag to aim it")},
    {"tool_steer", msg("Steer"), "Shift+S", Gesture::kSteer, false,
     msg("Arrow keys walk and jump · Or hold where the figure should go")},
    {"tool_select", msg("Select"), "S", Gesture::kSelect, false,
     msg("Drag a box to copy, cut, flip or rotate")},
    {"tool_measure", msg("Instrument"), "Shift+T", Gesture::kMeasure, false,
     msg("Click or drag to put it up · Right takes one down")},
    {"tool_label", msg("Label or arrow"), "Shift+W", Gesture::kLabel, false,
     msg("Click for a label · Drag for an arrow · Right takes one down")},
    {"tool_pan", msg("Move the view"), "M", Gesture::kPan, false, msg("Drag to look around")},
});

constexpr const ToolInfo& info_of(Tool tool) { return kToolTable[static_cast<std::size_t>(tool)]; }

}  // namespace scree::editor
