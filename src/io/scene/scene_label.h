// A scene's [[label]] tables.
#pragma once

#include <string>
#include <vector>

#include "grid/records/sign.h"
#include "pack/value.h"
#include "scree/world.h"

namespace scree::io {

/// Leaves out those that lie beyond the world, with a warning if it `warns`.
std::vector<detail::Sign> read_labels(detail::Value list, Size world, bool warns);
std::string write_labels(const World& world);

}  // namespace scree::io
