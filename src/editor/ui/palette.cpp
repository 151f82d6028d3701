#include "editor/ui/palette.h"

#include <algorithm>

#include "base/text.h"
#include "editor/input/bindings.h"
#include "editor/session.h"
#include "editor/text.h"
#include "editor/ui/lists.h"
#include "words/element_page.h"

namespace scree::editor {
namespace {

std::string_view category_of(const ElementInfo& info) {
  return info.category.empty() ? "Other" : std::string_view(info.category);
}

Item element_item(const Session& session, int number) {
  const ElementInfo& info = session.pack.info(static_cast<ElementId>(number));
  const Hand& hand = session.hand;
  Item item = choice("element", info.id, info.name);
  item.detail = info.description;
  item.group = item.heading = category_of(info);
  if (number <= kNumberedElements)
    item.keys = first_key(session, join({"slot_", std::to_string(number)}));
  item.color = info.color;
  item.checked = number == hand.element && info_of(hand.tool).uses_element;
  return item;
}

/// 0 is the best match, and `kNoMatch` none.
constexpr int kNoMatch = 4;
int match_rank(const ElementInfo& info, const std::string& search) {
  const std::string name = lower_case(info.name);
  if (name.starts_with(search) || info.id.starts_with(search)) return 0;
  if (join({name, "\n", info.id}).find(search) != std::string::npos) return 1;
  if (lower_case(info.category).find(search) != std::string::npos) return 2;
  return lower_case(info.description).find(search) != std::string::npos ? 3 : kNoMatch;
}

bool is_searching(const Session& session) { return !trimmed(session.palette.search).empty(); }

/// In the order in which the pack first uses them.
std::vector<std::string_view> category_names(const Pack& pack) {
  std::vector<std::string_view> names;
  for (int number = 1; number < pack.size(); ++number) {
    const ElementInfo& info = pack.info(static_cast<ElementId>(number));
    const std::string_view name = category_of(info);
    if (!info.hidden && std::find(names.begin(), names.end(), name) == names.end())
      names.push_back(name);
  }
  return names;
}

std::vector<Item> browse(const Session& session) {
  const std::string& chosen = session.palette.category;
  std::vector<Item> items;
  for (const std::string_view name : category_names(session.pack)) {
    if (!chosen.empty() && name != chosen) continue;
    for (int number = 1; number < session.pack.size(); ++number) {
      const ElementInfo& info = session.pack.info(static_cast<ElementId>(number));
      if (category_of(info) == name && !info.hidden) items.push_back(element_item(session, number));
    }
  }
  return items;
}

}  // namespace

std::vector<Item> element_in_hand(const Session& session) {
  return {element_item(session, session.hand.element)};
}

std::vector<Item> quick_elements(const Session& session) {
  std::vector<Item> items;
  for (int number = 1; number < session.pack.size(); ++number) {
    if (number <= kNumberedElements || number == session.hand.element) {
      items.push_back(element_item(session, number));
    }
  }
  return items;
}

std::vector<Item> found_elements(const Session& session) {
  if (!is_searching(session)) return browse(session);
  const std::string search = lower_case(trimmed(session.palette.search));
  std::vector<Item> items;
  for (int rank = 0; rank < kNoMatch; ++rank) {
    for (int number = 1; number < session.pack.size(); ++number) {
      const ElementInfo& info = session.pack.info(static_cast<ElementId>(number));
      if (info.hidden || match_rank(info, search) != rank) continue;
      items.push_back(element_item(session, number));
      items.back().group = "found";
      items.back().heading = "Found";
    }
  }
  return items;
}

std::vector<Item> recent_elements(const Session& session) {
  std::vector<Item> items;
  if (is_searching(session)) return items;
  for (const std::string& id : session.settings.recent_elements) {
    const ElementId element = session.pack.find(id).value_or(kEmpty);
    if (element != kEmpty) items.push_back(element_item(session, element));
  }
  return items;
}

std::vector<Item> categories(const Session& session) {
  std::vector<Item> items{choice("category", "", "All")};
  for (const std::string_view name : category_names(session.pack)) {
    items.push_back(choice("category", name, name));
  }
  if (items.size() <= 2 || is_searching(session)) return {};
  for (Item& item : items) item.checked = item.argument == session.palette.category;
  items[0].id = "*";
  return items;
}

std::vector<Item> element_facts(const Session& session) {
  std::vector<Item> items = element_in_hand(session);
  for (const detail::Fact& fact : detail::element_page(session.pack, session.hand.element)) {
    items.push_back({.id = std::to_string(items.size()),
                     .label = fact.sentence,
                     .group = fact.heading,
                     .heading = fact.heading});
  }
  return items;
}

}  // namespace scree::editor
