// What a pack says of an element, in words for a player.
#pragma once

#include <string>
#include <vector>

#include "scree/pack.h"

namespace scree::detail {

struct Fact {
  std::string heading;  ///< "Behaviour", "Turns into", "Reacts with" or "Comes from".
  std::string sentence;
};

/// As a pack spells it.
std::string_view movement_name(Movement movement);

/// Facts under one heading are adjacent.
std::vector<Fact> element_page(const Pack& pack, ElementId element);

}  // namespace scree::detail
