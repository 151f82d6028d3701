// The lists from which an element is chosen.
#pragma once

#include <string>
#include <vector>

#include "editor/ui/output.h"

namespace scree::editor {

struct Session;

/// The first elements of a pack are on the keys 1 to 9, and then 0.
inline constexpr int kNumberedElements = 10;

struct Palette {
  std::string search{};
  std::string category{};  ///< Empty for all.
};

std::vector<Item> element_in_hand(const Session& session);
std::vector<Item> quick_elements(const Session& session);
/// A search covers all categories. Names rank first, then categories, then descriptions.
std::vector<Item> found_elements(const Session& session);
std::vector<Item> recent_elements(const Session& session);
std::vector<Item> categories(const Session& session);
std::vector<Item> element_facts(const Session& session);

}  // namespace scree::editor
