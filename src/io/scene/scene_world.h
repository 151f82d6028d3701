// A scene's [world] table: the world's settings, as people write them.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "pack/value.h"
#include "world/operations.h"

namespace scree::io {

bool is_world_key(std::string_view key);

/// The changes that the table asks for, each within its setting's range.
std::vector<op::SetSetting> read_world_table(detail::Value table);

/// Empty if every setting is at its default.
std::string write_world_table(const World& world);

}  // namespace scree::io
