// The tables within a pack that turn elements into others: changes of phase, and reactions.
#pragma once

#include "pack/tables.h"
#include "pack/value.h"

namespace scree::detail {

/// A number of °C.
Temperature read_temperature(Value value);
PhaseChange read_phase_change(Value value);
std::vector<std::string> read_tags(Value value);
/// Needs the tags of all the elements in `tables`.
void read_reactions(Value value, PackTables& tables);

}  // namespace scree::detail
