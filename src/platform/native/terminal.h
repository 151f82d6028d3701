// The terminal behind standard error.
#pragma once

#include <cstddef>

namespace scree {

bool has_terminal();
/// 80 if that cannot be told.
std::size_t terminal_columns();

}  // namespace scree
