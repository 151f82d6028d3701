// Finds the rounds of changes that end as they began, but with more matter or less.
#pragma once

#include <vector>

#include "pack/tables.h"

namespace scree::detail {

/// A warning for each. Many a pack means them, so they are not among those that it opens with.
std::vector<Error> find_cycles(const PackTables& pack);

}  // namespace scree::detail
