// A scene's [[instrument]] and [[arrow]] tables, and its [lesson].
#pragma once

#include <string>
#include <vector>

#include "pack/value.h"
#include "world/operations.h"

namespace scree::io {

/// Places that lie beyond the world are a mistake, unless it `is_cut` to another size.
std::vector<op::SetRecords> read_classroom(detail::Value scene, Size world, bool is_cut);
std::string write_classroom(const World& world);

}  // namespace scree::io
