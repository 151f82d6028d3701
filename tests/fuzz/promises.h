// What must hold of any input. Each of these aborts if it does not.
#pragma once

#include "scree/world.h"

namespace scree::fuzz {

/// Larger worlds would only make each try slower.
inline constexpr Size kSmallWorld{70, 24};

void require(bool holds, const char* promise);
void check_error(const Error& error);
/// A world that was accepted can be saved, and goes on alike with or without that.
void check_world(World& world);

}  // namespace scree::fuzz
