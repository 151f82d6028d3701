// A list of operations as bytes. Like a hash, it holds for one release only.
#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "world/operations.h"

namespace scree::io {

std::string write_operations(std::span<const Operation> operations);
/// Whatever this returns is safe to apply to any world.
Result<std::vector<Operation>> read_operations(std::string_view bytes);

}  // namespace scree::io
