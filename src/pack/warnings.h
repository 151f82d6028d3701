// Finds what a valid pack says in vain: properties and tags without effect, and rules that can
// never fire.
#pragma once

#include <optional>
#include <vector>

#include "pack/property.h"
#include "scree/pack.h"

namespace scree::detail {

PackFeatures features_of(const PackTables& pack);

/// Why a key would have no effect on an element, or nothing if it would have one.
std::optional<Message> why_inert(const Property& row, const Element& element,
                                 const PackFeatures& pack);

/// Each points at the line to mend.
std::vector<Error> find_warnings(const Pack& pack);

}  // namespace scree::detail
