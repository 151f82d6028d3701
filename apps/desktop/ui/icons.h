// Line icons, drawn as geometry so that they are sharp at any scale.
#pragma once

#include <imgui.h>

#include <string_view>

namespace scree::desktop {

/// The side of an icon, in points.
inline constexpr float kIconSize = 20;

/// Draws an icon of editor/ui/icons.h in the current window.
/// A name without an icon draws nothing.
void draw_icon(std::string_view name, ImVec2 centre, ImU32 color);

}  // namespace scree::desktop
