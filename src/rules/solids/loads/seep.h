// A heap of pieces is not watertight, though on a grid each that touches another seals the joint.
#pragma once

#include "rules/solids/pieces.h"

namespace scree::detail::rigid {

/// Passes a cell of liquid through each short joint between a piece and another solid, if that
/// takes it down into the air.
void seep(const Site& site, Owner id);

}  // namespace scree::detail::rigid
