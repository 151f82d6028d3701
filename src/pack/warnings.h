// Finds what a valid pack says in vain: properties without effect, and rules that can never fire.
#pragma once

#include <vector>

#include "scree/pack.h"

namespace scree::detail {

/// Each points at the line to mend.
std::vector<Error> find_warnings(const Pack& pack);

}  // namespace scree::detail
