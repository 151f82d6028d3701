// Inert elements that keep the place of those with no counterpart.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "scree/pack.h"

namespace scree::importers {

struct StandIn {
  std::string identifier;  ///< The other game's.
  std::optional<Color> color{};
  std::string id{};  ///< Set by `add_stand_ins`.
};

/// `pack` with an element for each. Beyond the first hundred they share one.
Result<Pack> add_stand_ins(const Pack& pack, std::string_view game, std::vector<StandIn>& wanted);

}  // namespace scree::importers
