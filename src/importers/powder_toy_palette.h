// What the element numbers in a save of The Powder Toy mean.
#pragma once

#include <compare>
#include <string>
#include <string_view>
#include <vector>

#include "importers/bson.h"

namespace scree::importers {

struct PowderToyVersion {
  int major = 0;
  int minor = 0;
  auto operator<=>(const PowderToyVersion&) const = default;
};

/// Identifiers by number, without "DEFAULT_PT_", as the game itself numbers them.
std::vector<std::string_view> powder_toy_elements();

/// The same for one save, from its `palette` and its version. A number with no meaning is empty.
std::vector<std::string_view> powder_toy_palette(const Bson& palette, PowderToyVersion version);

}  // namespace scree::importers
