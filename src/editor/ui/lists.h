// What the shells build their controls from.
#pragma once

#include <vector>

#include "editor/ui/output.h"

namespace scree::editor {

struct Session;

std::vector<Item> list_of(const Session& session, List which);
Readout readout_of(const Session& session);

}  // namespace scree::editor
