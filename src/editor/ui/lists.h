// What the shells build their controls from.
#pragma once

#include <string_view>
#include <vector>

#include "editor/ui/output.h"

namespace scree::editor {

struct Session;

std::vector<Item> list_of(const Session& session, List which);
Readout readout_of(const Session& session);

/// An item that runs `command` with `argument`.
Item choice(std::string_view command, std::string_view argument, std::string_view label);

}  // namespace scree::editor
