#include "pack/tags.h"

#include <algorithm>
#include <array>
#include <set>

namespace scree::detail {
namespace {

/// No more can be added, since any other word may be a tag of some user's own.
constexpr std::array<std::string_view, 5> kImpliedTags{"powder", "liquid", "gas", "breakable",
                                                       "conductor"};

}  // namespace

void add_implied_tags(Element& element) {
  const Movement movement = element.info.movement;
  const std::array has{movement == Movement::kPowder, movement == Movement::kLiquid,
                       movement == Movement::kGas, element.strength.has_value(),
                       element.conducts_current};
  for (std::size_t i = 0; i < has.size(); ++i) {
    if (has[i]) element.tags.emplace_back(kImpliedTags[i]);
  }
}

bool is_known_tag(const PackTables& tables, std::string_view tag) {
  const auto holds = [&](const auto& tags) {
    return std::find(tags.begin(), tags.end(), tag) != tags.end();
  };
  return holds(kImpliedTags) ||
         std::any_of(tables.elements.begin(), tables.elements.end(),
                     [&](const Element& element) { return holds(element.tags); });
}

std::vector<std::string_view> known_tags(const PackTables& tables) {
  std::vector<std::string_view> tags(kImpliedTags.begin(), kImpliedTags.end());
  std::set<std::string_view> seen(tags.begin(), tags.end());
  for (const Element& element : tables.elements) {
    for (const std::string& tag : element.tags) {
      if (seen.insert(tag).second) tags.emplace_back(tag);
    }
  }
  return tags;
}

}  // namespace scree::detail
