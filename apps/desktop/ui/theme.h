// The game's colours, fonts and measures. Everything on screen is laid out in device pixels.
#pragma once

#include <imgui.h>

#include <cstdint>

#include "scree/pack.h"

namespace scree::desktop {

inline constexpr ImU32 kGround = IM_COL32(0x14, 0x16, 0x1d, 0xff);
inline constexpr ImU32 kPanel = IM_COL32(0x1e, 0x22, 0x2c, 0xff);
inline constexpr ImU32 kRaised = IM_COL32(0x2a, 0x2f, 0x3c, 0xff);
inline constexpr ImU32 kHovered = IM_COL32(0x39, 0x40, 0x51, 0xff);
inline constexpr ImU32 kInk = IM_COL32(0xe9, 0xe6, 0xdf, 0xff);
inline constexpr ImU32 kMuted = IM_COL32(0xa0, 0xa6, 0xb4, 0xff);
inline constexpr ImU32 kFaint = IM_COL32(0x5a, 0x61, 0x72, 0xff);
inline constexpr ImU32 kAccent = IM_COL32(0xe8, 0xb8, 0x5c, 0xff);
inline constexpr ImU32 kAccentWash = IM_COL32(0x45, 0x3d, 0x33, 0xff);
inline constexpr ImU32 kDanger = IM_COL32(0xff, 0x8a, 0x7a, 0xff);

/// In points: a point is a device pixel times the display's scale.
inline constexpr float kTopBarHeight = 52;
inline constexpr float kBottomBarHeight = 80;
inline constexpr float kControlHeight = 36;
inline constexpr float kGap = 6;
inline constexpr float kMargin = 12;

enum class Font : std::uint8_t { kBody, kSmall, kStrong, kTitle };

/// Styles ImGui and fills its font atlas for a display of this scale.
void apply_theme(float scale);

/// Points to whole device pixels.
float px(float points);
ImFont* font(Font which);

inline ImU32 to_imgui(Color color) { return IM_COL32(color.red, color.green, color.blue, 0xff); }
/// The colour of text that can be read on this one.
inline ImU32 ink_on(Color ground) {
  return ground.red * 2 + ground.green * 7 + ground.blue > 1250 ? kGround : IM_COL32_WHITE;
}
inline ImU32 with_alpha(ImU32 color, ImU32 alpha) {
  return (color & ~IM_COL32_A_MASK) | alpha << IM_COL32_A_SHIFT;
}

}  // namespace scree::desktop
