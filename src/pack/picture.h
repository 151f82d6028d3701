// Works out what a rule's two pictures ask for, and what they do.
#pragma once

#include "pack/local_rule.h"
#include "pack/value.h"

namespace scree::detail {

/// Spaces and line ends part rows, as the items of a list do.
std::vector<std::string> read_picture(Value value);
std::vector<std::pair<char, Selection>> read_legend(Value table);

/// Fills in the rule's `cells`. Mistakes are those of `table`.
void interpret_pictures(Value table, ElementId owner, LocalRule& rule);

}  // namespace scree::detail
