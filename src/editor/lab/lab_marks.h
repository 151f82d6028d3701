// Instruments, arrows and a lesson's regions, over the world.
#pragma once

#include <vector>

#include "editor/lab/lab.h"
#include "editor/view/camera.h"

namespace scree::editor {

void mark_lab(const Workspace& workspace, Lab& lab, const Camera& camera,
              std::vector<Overlay>& overlays, std::vector<Placard>& placards);

}  // namespace scree::editor
