// The settings that belong to the world on screen, and travel with it.
#pragma once

#include <string_view>
#include <vector>

#include "editor/documents/workspace.h"

namespace scree::editor {

/// For `List::kWorldSettings`.
std::vector<Item> world_settings(const World& world);

/// One step of Undo. A choice that is unknown, or would make no difference, is ignored.
void choose_world_setting(Workspace& workspace, std::string_view id, std::string_view name);

}  // namespace scree::editor
