// Help with typing a pack: colours, completions, and what each key means.
#pragma once

#include <string_view>
#include <vector>

#include "editor/ui/form.h"
#include "scree/pack.h"

namespace scree::editor {

/// They add up to the line.
std::vector<Token> tokens_of(std::string_view line);

/// For a caret between all the text before it and the rest of its line.
Advice advice_at(const Pack& pack, std::string_view before, std::string_view after);

}  // namespace scree::editor
