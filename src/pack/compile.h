// From a whole pack's document to its checked tables.
#pragma once

#include "pack/editions.h"
#include "scree/pack.h"

namespace scree::detail {

/// The document has its keys in lower case, and no `extends` or `edition`.
Result<Pack> compile_pack(FlatPack flat);

}  // namespace scree::detail
