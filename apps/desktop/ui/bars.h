// The bars above and below the world, and the tray of tools beside it.
#pragma once

#include "desktop/ui/model.h"

namespace scree::desktop {

void draw_top_bar(Model& model, ImRect box);
/// `hint` goes before the help in the line of status.
void draw_bottom_bar(Model& model, ImRect box, std::string_view hint);
/// Draws into the current window.
void draw_tool_tray(Model& model);

}  // namespace scree::desktop
