// A pack as the engine reads it: checked, flat and all integers.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "scree/pack.h"

namespace scree::detail {

struct Node;

/// A probability in 65,536ths, from 0 to `kCertain`.
using Chance = std::uint32_t;
inline constexpr Chance kCertain = 1U << 16;

/// Every rule has a bounded reach, so that strips of the world can be stepped side by side.
inline constexpr int kMaxDispersion = 16;
inline constexpr int kMaxDensity = 65535;
inline constexpr int kMaxLifetime = 65535;

struct Element {
  ElementInfo info;
  int jitter = 0;  ///< How far a shade may lie from the colour, of 255.
  bool flickers = false;

  int density = 0;
  int dispersion = 0;

  int min_lifetime = 0;  ///< In steps; 0 lives for ever.
  int max_lifetime = 0;
  ElementId decays_into = kEmpty;

  bool burning = false;
  bool extinguishes = false;
  Chance flammability = 0;
  ElementId burns_into = kEmpty;

  ElementId emits = kEmpty;
  Chance emit_chance = 0;
};

struct PackTables {
  std::vector<Element> elements;  ///< By `ElementId`, so the empty cell comes first.

  /// The whole pack as TOML with no `extends`. It parses back to the same tables.
  std::string source;
  /// The same as a tree, which knows the file and line of every key.
  std::shared_ptr<const Node> document;
  /// The elements in the alphabetical order of their ids.
  std::vector<ElementId> by_id;
};

/// Finds an element by its id, in any letter case.
std::optional<ElementId> find_element(const PackTables& tables, std::string_view id);

}  // namespace scree::detail
