// The two bars that are always on screen, and the tray of tools.
#pragma once

#include "desktop/ui/model.h"

namespace scree::desktop {

/// The menu, the world's name, time, and the ways into the panels.
void draw_top_bar(Model& model, ImRect box);
/// The palette and the brush, over a line of help and the readouts.
void draw_bottom_bar(Model& model, ImRect box);
/// Hangs from the top of `stage`, and returns what it covers.
ImRect draw_tool_tray(Model& model, ImRect stage);

}  // namespace scree::desktop
