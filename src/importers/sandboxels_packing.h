// Sandboxels shortens the JSON of its grid by putting single characters for common pieces.
#pragma once

#include <string>
#include <string_view>

#include "scree/result.h"

namespace scree::importers {

/// The JSON again. What would exceed `kMaxUnpackedBytes` is refused before any of it is made.
Result<std::string> unpack_sandboxels(std::string_view packed, int version);

}  // namespace scree::importers
