// From a whole pack's document to its checked tables.
#pragma once

#include "base/toml/document.h"
#include "scree/pack.h"

namespace scree::detail {

/// `document` has its keys in lower case and no `extends`.
Result<Pack> compile_pack(Node document);

}  // namespace scree::detail
