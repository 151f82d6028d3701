// The tables within a pack that turn elements into others: changes of phase, and reactions.
#pragma once

#include "pack/tables.h"
#include "pack/value.h"

namespace scree::detail {

/// A number of °C.
Temperature read_temperature(Value value);
PhaseChange read_phase_change(Value value);
std::vector<std::string> read_tags(Value value);
/// Adds the tags that follow from an element's properties.
void add_implied_tags(Element& element);

// These need the tags of all the elements in `tables`.

/// An element's id, or "tag:NAME".
Reactant read_reactant(Value value, const PackTables& tables);
void read_reactions(Value value, PackTables& tables);

}  // namespace scree::detail
