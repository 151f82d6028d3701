// Colours as a web page writes them.
#pragma once

#include <optional>
#include <string_view>

#include "scree/pack.h"

namespace scree::importers {

/// From the notations #, rgb() and hsl(). Any alpha is ignored.
std::optional<Color> parse_css_color(std::string_view css);

}  // namespace scree::importers
