// A scene's [[pin]] tables.
#pragma once

#include <string>
#include <vector>

#include "pack/value.h"
#include "world/operations.h"

namespace scree::io {

std::vector<op::SetPin> read_pins(detail::Value list, Size world);

/// Of those that have found nothing to hold in the world as it was drawn.
void warn_of_idle_pins(detail::Value list, const std::vector<op::SetPin>& pins, const World& world);

std::string write_pins(const World& world);

}  // namespace scree::io
