// What the parser does not tell of TOML as it was typed.
#pragma once

#include <cstddef>
#include <map>
#include <string_view>

#include "base/catalogue.h"

namespace scree::detail {

/// Where the string that starts at `at` ends.
std::size_t skip_string(std::string_view text, std::size_t at);

/// From the line on which a string starts, to its first later line that ends in a backslash which
/// swallows the line's end.
std::map<int, int> joined_lines(std::string_view text);

/// A sentence on a line that the parser refused, with advice if it holds a common slip. Its
/// placeholder is for the parser's `cause`.
Message syntax_advice(std::string_view line, std::string_view cause);

}  // namespace scree::detail
