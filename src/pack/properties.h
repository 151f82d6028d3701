// The keys of a pack, and what each sets.
#pragma once

#include "pack/tables.h"
#include "pack/value.h"

namespace scree::detail {

/// Fills in tables whose elements have their ids already, from a whole pack with no `extends`.
void read_properties(Value pack, PackTables& tables);

}  // namespace scree::detail
