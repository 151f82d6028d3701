// What a pack says of an element, in words for a player.
#pragma once

#include <string>
#include <vector>

#include "scree/pack.h"
#include "words/local_words.h"

namespace scree::detail {

struct Fact {
  std::string group;    ///< "behaviour", "turns_into", "reacts_with" or "comes_from".
  std::string heading;  ///< The same for people.
  std::string sentence;
};

/// As a pack spells it.
std::string_view movement_name(Movement movement);

/// Facts of one group are adjacent.
std::vector<Fact> element_page(const Pack& pack, ElementId element,
                               Degrees degrees = Degrees::kCelsius);

}  // namespace scree::detail
