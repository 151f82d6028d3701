// The first step of opening a file of any format.
#pragma once

#include <string>

#include "scree/result.h"

namespace scree::io {

/// The bytes of a save, scene or pack. What cannot be one is refused after its first block.
Result<std::string> read_world_file(const std::string& path);

}  // namespace scree::io
