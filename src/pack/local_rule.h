// A rule that a pack draws as a small picture, before and after.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "pack/living.h"
#include "scree/geometry.h"

namespace scree::detail {

/// A change wakes the rows beside it and no others, so a picture can be no taller.
inline constexpr int kMaxPictureSide = 3;
inline constexpr std::size_t kMaxLocalRules = 256;

/// One cell of a picture.
struct RuleCell {
  Point at;                  ///< From the middle.
  Selection wanted{};        ///< Empty if anything will do.
  bool may_be_edge = false;  ///< It may lie beyond the world.

  bool changes = false;
  /// The cell of the picture whose particle moves here or is copied, or else -1.
  int source = -1;
  bool moves = false;
  ElementId made = kEmpty;  ///< If there is no source.

  bool operator==(const RuleCell&) const = default;
};

/// Chances are `Chance`s, and temperatures `Temperature`s.
struct LocalRule {
  // As it is written.
  std::vector<std::string> before{};
  std::vector<std::string> after{};
  std::vector<std::pair<char, Selection>> legend{};
  std::uint32_t chance = 0;
  bool mirrors = false;
  bool turns = false;
  std::optional<std::int32_t> above{};
  std::optional<std::int32_t> below{};
  std::vector<int> neighbours{};
  Selection counted{};

  std::vector<RuleCell> cells{};

  bool operator==(const LocalRule&) const = default;
};

}  // namespace scree::detail
