// The tags of a pack's elements, written and implied.
#pragma once

#include <string_view>
#include <vector>

#include "pack/tables.h"

namespace scree::detail {

/// Adds the tags that follow from an element's properties.
void add_implied_tags(Element& element);

bool is_known_tag(const PackTables& tables, std::string_view tag);
std::vector<std::string_view> known_tags(const PackTables& tables);

}  // namespace scree::detail
