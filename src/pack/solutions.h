// Reads a pack's solutions, and checks that they fit together.
#pragma once

#include "pack/value.h"

namespace scree::detail {

void read_solutions(Value list, PackTables& tables);

/// Warns if the amount under `key` is of something that no solution holds.
void check_dose(Value table, std::string_view key, const std::optional<Dose>& dose);

}  // namespace scree::detail
