// What there is to tell of a world as it opens: its warnings, or what an import lost. It is one
// text, in the form that the world's card keeps.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "base/catalogue.h"
#include "editor/documents/opening.h"
#include "editor/ui/output.h"

namespace scree::editor {

/// Empty if there is nothing to tell.
std::string report_of(const Opening& opening);

Message report_title(std::string_view report);
std::vector<Item> report_lines(std::string_view report);

}  // namespace scree::editor
