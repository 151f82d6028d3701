#include "desktop/ui/icons.h"

#include <algorithm>
#include <cstdlib>
#include <numbers>
#include <vector>

#include "desktop/ui/theme.h"

namespace scree::desktop {
namespace {

// An icon is a list of strokes on a grid of 24 by 24, each a letter and its numbers:
//   L x y x y...  a line through the points     P x y x y...  a closed outline
//   F x y x y...  a convex fill, clockwise      D x y r       a disc
//   A x y r from to   an arc, in degrees clockwise from the right
struct Icon {
  std::string_view name;
  const char* strokes;
};

constexpr Icon kIcons[] = {
    {"menu", "L4 6 20 6 L4 12 20 12 L4 18 20 18"},
    {"close", "L6 6 18 18 L18 6 6 18"},
    {"back", "L15 5 8 12 15 19"},
    {"up", "L12 20 12 5 L5 12 12 5 19 12"},
    {"home", "P4 11 12 4 20 11 20 20 4 20 L10 20 10 14 14 14 14 20"},
    {"add", "L12 5 12 19 L5 12 19 12"},
    {"play", "F7 4 20 12 7 20"},
    {"pause", "F6 5 10 5 10 19 6 19 F14 5 18 5 18 19 14 19"},
    {"step", "F6 6 15 12 6 18 L18 6 18 18"},
    {"step_back", "F18 6 18 18 9 12 L6 6 6 18"},
    {"undo", "L9 4 4 9 9 14 L4 9 15 9 A15 14 5 -90 90 L15 19 9 19"},
    {"redo", "L15 4 20 9 15 14 L20 9 9 9 A9 14 5 90 270 L9 19 15 19"},
    {"clear", "L4 7 20 7 L9 7 9 4 15 4 15 7 L6 7 7 20 17 20 18 7"},
    {"delete", "L6 6 18 18 L18 6 6 18"},
    {"copy", "P9 9 20 9 20 20 9 20 L5 15 4 15 4 4 15 4 15 5"},
    {"cut", "A6 18 3 0 360 A18 18 3 0 360 L8 16 18 3 L16 16 6 3"},
    {"paste", "L8 5 5 5 5 21 19 21 19 5 16 5 P9 3 15 3 15 7 9 7"},
    {"flip_horizontal", "L12 3 12 21 P3 7 8 12 3 17 F21 6 21 18 15 12"},
    {"flip_vertical", "L3 12 21 12 P7 3 12 8 17 3 F6 21 12 15 18 21"},
    {"rotate", "A12 12 8 20 330 L20 3 20 9 14 9"},
    {"zoom_in", "A11 11 7 0 360 L16 16 21 21 L8 11 14 11 L11 8 11 14"},
    {"zoom_out", "A11 11 7 0 360 L16 16 21 21 L8 11 14 11"},
    {"zoom_fit", "P3 5 21 5 21 19 3 19 F7 9 17 9 17 15 7 15"},
    {"full_screen", "L4 9 4 4 9 4 L15 4 20 4 20 9 L20 15 20 20 15 20 L9 20 4 20 4 15"},
    {"view_flow", "L3 7 20 7 L16 4 20 7 16 10 L3 17 14 17 L10 14 14 17 10 20"},
    {"view_thermal", "A12 5 2 180 360 L10 5 10 14 L14 5 14 14 A12 17 4 -60 240 D12 17 2"},
    {"file", "P6 3 14 3 19 8 19 21 6 21"},
    {"show_report", "P5 3 19 3 19 21 5 21 L9 8 15 8 L9 12 15 12 L9 16 13 16"},
    {"show_new", "P5 3 14 3 19 8 19 21 5 21 L12 10 12 17 L9 14 15 14"},
    {"open", "P3 5 9 5 11 8 21 8 21 19 3 19"},
    {"save", "P4 4 16 4 20 8 20 20 4 20 L8 20 8 13 16 13 16 20 L8 8 13 8"},
    {"save_as", "L10 20 4 20 4 4 16 4 20 8 20 10 L8 8 13 8 L14 20 21 13"},
    {"show_recent", "A12 12 9 0 360 L12 7 12 12 16 14"},
    {"share", "D18 5 3 D6 12 3 D18 19 3 L18 5 6 12 18 19"},
    {"link",
     "A7 12 4 90 270 L7 8 10 8 L7 16 10 16 A17 12 4 -90 90 L14 8 17 8 L14 16 17 16 "
     "L8 12 16 12"},
    {"screenshot", "P3 7 7 7 9 4 15 4 17 7 21 7 21 19 3 19 A12 13 3 0 360"},
    {"record", "A12 12 9 0 360 D12 12 4"},
    {"export_scene", "L4 14 4 20 20 20 20 14 L12 15 12 4 L7 9 12 4 17 9"},
    {"export_pack", "L4 14 4 20 20 20 20 14 L12 15 12 4 L7 9 12 4 17 9"},
    {"show_palette", "D7 7 3 D17 7 3 D7 17 3 D17 17 3"},
    {"show_element", "A12 12 9 0 360 L12 11 12 17 D12 7 1"},
    {"show_gallery", "P3 4 21 4 21 20 3 20 L3 18 9 11 14 17 17 14 21 18 D16 9 2"},
    {"show_workshop", "L8 3 16 3 L10 3 10 9 4 20 20 20 14 9 14 3 L7 15 17 15"},
    {"show_help", "A12 8 4 180 420 L14 11 12 13 12 15 D12 20 2"},
    {"show_settings", "L3 7 21 7 L3 17 21 17 D9 7 3 D15 17 3"},
    {"tool_round", "D12 12 7"},
    {"tool_square", "F6 6 18 6 18 18 6 18"},
    {"tool_spray", "D12 12 2 D6 8 2 D13 5 2 D19 9 2 D18 16 2 D11 19 2 D5 15 2"},
    {"tool_erase", "P3 15 14 4 21 11 12 20 8 20 L8 10 15 17 L12 20 21 20"},
    {"tool_line", "L5 19 19 5 D5 19 2 D19 5 2"},
    {"tool_box", "P4 6 20 6 20 18 4 18"},
    {"tool_ellipse", "A12 12 8 0 360"},
    {"tool_fill", "P10 4 18 12 10 20 2 12 F3 12 17 12 10 19 D20 19 2"},
    {"tool_pick", "P4 20 5 15 13 7 17 11 9 19 L11 5 19 13 D18 6 3"},
    {"tool_replace", "L4 8 20 8 L16 4 20 8 16 12 L20 16 4 16 L8 12 4 16 8 20"},
    {"tool_heat", "A12 15 6 -25 205 L7 13 9 9 11 11 13 3 17 12"},
    {"tool_wind",
     "L3 9 11 9 A11 6 3 -180 90 L3 13 18 13 A18 10 3 -150 90 L3 17 13 17 A13 19 2 -90 160"},
    {"tool_cool", "L12 3 12 21 L4 7 20 17 L20 7 4 17 L9 4 12 7 15 4 L9 20 12 17 15 20"},
    {"tool_tint", "A12 15 6 -30 210 L7 12 12 3 17 12 D12 15 3"},
    {"tool_select",
     "L4 8 4 4 8 4 L16 4 20 4 20 8 L20 16 20 20 16 20 L8 20 4 20 4 16 "
     "D12 4 1 D20 12 1 D12 20 1 D4 12 1"},
    {"tool_pan",
     "L12 3 12 21 L3 12 21 12 L9 6 12 3 15 6 L9 18 12 21 15 18 L6 9 3 12 6 15 "
     "L18 9 21 12 18 15"},
};

// Reads the numbers at `text`, and leaves it at the next letter or the end.
std::vector<float> read_numbers(const char*& text) {
  std::vector<float> numbers;
  for (;;) {
    while (*text == ' ') ++text;
    char* end = nullptr;
    const long number = std::strtol(text, &end, 10);
    if (end == text) return numbers;
    numbers.push_back(static_cast<float>(number));
    text = end;
  }
}

}  // namespace

void draw_icon(std::string_view name, ImVec2 centre, ImU32 color) {
  const auto* icon = std::ranges::find(kIcons, name, &Icon::name);
  if (icon == std::end(kIcons)) return;

  constexpr float kDegree = std::numbers::pi_v<float> / 180;
  ImDrawList& draw = *ImGui::GetWindowDrawList();
  const float unit = px(kIconSize) / 24;
  for (const char* text = icon->strokes; *text != '\0';) {
    const char stroke = *text++;
    const std::vector<float> numbers = read_numbers(text);
    const auto point = [&](std::size_t at) {
      return ImVec2(centre.x + (numbers[at] - 12) * unit, centre.y + (numbers[at + 1] - 12) * unit);
    };
    if (stroke == 'D') {
      draw.AddCircleFilled(point(0), numbers[2] * unit, color, 20);
      continue;
    }
    if (stroke == 'A') {
      draw.PathArcTo(point(0), numbers[2] * unit, numbers[3] * kDegree, numbers[4] * kDegree, 24);
    } else {
      for (std::size_t at = 0; at < numbers.size(); at += 2) draw.PathLineTo(point(at));
    }
    if (stroke == 'F') {
      draw.PathFillConvex(color);
    } else {
      draw.PathStroke(color, stroke == 'P' ? ImDrawFlags_Closed : ImDrawFlags_None, 1.9F * unit);
    }
  }
}

}  // namespace scree::desktop
