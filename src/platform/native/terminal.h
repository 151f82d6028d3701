// The terminal behind standard error.
#pragma once

#include <cstddef>

namespace scree {

bool has_terminal();
/// 80 if that cannot be told.
std::size_t terminal_columns();

/// Call it first. Text then shows as UTF-8, and no signal stands in for a failed write.
void prepare_output();

}  // namespace scree
