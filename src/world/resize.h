// A world of another size, around what is there.
#pragma once

#include "scree/world.h"

namespace scree {

/// All stays on the floor and in the middle. What no longer fits is cut off. Matter keeps all that
/// a pasted copy of it would, and so comes to rest.
Result<World> resized(const World& world, Size size);

}  // namespace scree
