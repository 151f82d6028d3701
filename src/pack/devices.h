// The properties that have a direction: fans, gates and whatever travels.
#pragma once

#include "pack/tables.h"
#include "pack/value.h"

namespace scree::detail {

Point read_wind(Value value);
Gate read_gate(Value value);
/// Needs the tags of all the elements in `tables`.
Travel read_travel(Value value, const PackTables& tables);

}  // namespace scree::detail
