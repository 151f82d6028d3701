// What another game's elements become, as the files in mappings/ say.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "base/embedded.h"
#include "scree/pack.h"

namespace scree::detail {
std::span<const EmbeddedFile> embedded_mappings();
}

namespace scree::importers {

/// As a choice, it stands for no element. It also starts the id of every stand-in.
inline constexpr std::string_view kStandIn = "stand_in";

struct MappingRule {
  std::string pattern{};               ///< An identifier; a `*` at either end stands for any text.
  std::vector<std::string> choices{};  ///< The first that the pack has wins.
  std::optional<Color> color{};
};

struct Mapping {
  std::string game{};
  bool same_names = false;  ///< An element of the pack with the very same name beats every rule.
  std::vector<std::string> false_friends{};  ///< Except for these, which mean something else.
  /// For a solid that is saved hotter than its counterpart could bear.
  std::vector<std::string> heatproof{};
  std::vector<MappingRule> rules{};
};

struct Counterpart {
  std::optional<ElementId> element{};
  std::optional<Color> color{};  ///< For particles that have none of their own.
};

/// Reads mappings/NAME.toml.
Result<Mapping> load_mapping(std::string_view name);

/// Follows the first rule that matches. An element's own rule comes before those of families.
Counterpart find_counterpart(const Mapping& mapping, const Pack& pack, std::string_view identifier);

}  // namespace scree::importers
