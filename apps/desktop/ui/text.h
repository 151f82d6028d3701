// Text. All of it goes straight to a draw list: ImGui's labels give "%" and "##" a meaning, and
// these strings may come from a stranger's file.
#pragma once

#include <string_view>

#include "desktop/ui/theme.h"

namespace scree::desktop {

struct TextStyle {
  ImU32 color = kInk;
  Font font = Font::kBody;
};

inline constexpr TextStyle kNoteStyle{kMuted, Font::kSmall};

/// The size of a text, wrapped at `wrap` pixels unless that is 0.
ImVec2 text_size(std::string_view text, Font which = Font::kBody, float wrap = 0);

/// Draws one line, from `at.x` and centred on `at.y`. Beyond `width` it ends in an ellipsis.
void draw_line(ImVec2 at, std::string_view text, TextStyle style = {}, float width = FLT_MAX);
/// Draws from the top left, wrapped at `width`.
void draw_wrapped(ImVec2 at, std::string_view text, TextStyle style, float width);

/// Draws from `top`, wrapped at `width`, with each line centred on `top.x`.
void draw_centred(ImVec2 top, std::string_view text, TextStyle style, float width);

/// Lays out wrapped text across the window.
void paragraph(std::string_view text, TextStyle style = {});
/// Lays out the name of a group of controls.
void heading(std::string_view text);
/// Shows a tip while the mouse or the keyboard's focus is on the last control.
void tooltip(std::string_view text, std::string_view keys = {});

}  // namespace scree::desktop
