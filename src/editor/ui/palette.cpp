#include "editor/ui/palette.h"

#include <algorithm>

#include "base/text.h"
#include "words/element_page.h"

namespace scree::editor {
namespace {

constexpr std::string_view kOtherCategory = "Other";

std::string_view category_of(const ElementInfo& info) {
  return info.category.empty() ? kOtherCategory : std::string_view(info.category);
}

std::string category_label(std::string_view category) {
  return category == kOtherCategory ? tr("Other") : std::string(category);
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

}  // namespace

Item Palette::item_of(int number) const {
  const ElementInfo& info = pack().info(static_cast<ElementId>(number));
  Item item = choice("element", info.id, info.name);
  item.detail = info.description;
  item.group = category_of(info);
  item.heading = category_label(item.group);
  const std::vector<ElementId> keyed = numbered();
  const auto slot = std::find(keyed.begin(), keyed.end(), number);
  if (slot != keyed.end())
    item.keys = bindings_.first_key(join({"slot_", std::to_string(slot - keyed.begin() + 1)}));
  item.color = info.color;
  item.checked = number == hand_.element && info_of(hand_.tool()).uses_element;
  return item;
}

bool Palette::searching() const { return !trimmed(search).empty(); }

std::vector<Item> Palette::browse() const {
  std::vector<Item> items;
  for (const std::string_view name : category_names(pack())) {
    if (!category.empty() && name != category) continue;
    for (int number = 1; number < pack().size(); ++number) {
      const ElementInfo& info = pack().info(static_cast<ElementId>(number));
      if (category_of(info) == name && !info.hidden) items.push_back(item_of(number));
    }
  }
  return items;
}

std::vector<ElementId> Palette::numbered() const {
  return paintable_elements(pack(), kNumberedElements);
}

std::vector<Item> Palette::quick() const {
  std::vector<ElementId> elements = numbered();
  if (!elements.empty() && hand_.element > elements.back()) elements.push_back(hand_.element);
  std::vector<Item> items;
  items.reserve(elements.size());
  for (const ElementId element : elements) items.push_back(item_of(element));
  return items;
}

std::vector<Item> Palette::found() const {
  if (!searching()) return browse();
  const std::string wanted = lower_case(trimmed(search));
  std::vector<Item> items;
  for (int rank = 0; rank < kNoMatch; ++rank) {
    for (int number = 1; number < pack().size(); ++number) {
      const ElementInfo& info = pack().info(static_cast<ElementId>(number));
      if (info.hidden || match_rank(info, wanted) != rank) continue;
      items.push_back(item_of(number));
      items.back().group = "found";
      items.back().heading = tr("Found");
    }
  }
  return items;
}

std::vector<Item> Palette::recent() const {
  std::vector<Item> items;
  if (searching()) return items;
  for (const std::string& id : settings_.recent_elements) {
    const ElementId element = pack().find(id).value_or(kEmpty);
    if (element != kEmpty && !pack().info(element).hidden) items.push_back(item_of(element));
  }
  return items;
}

std::vector<Item> Palette::categories() const {
  std::vector<Item> items{choice("category", "", tr("All"))};
  for (const std::string_view name : category_names(pack())) {
    items.push_back(choice("category", name, category_label(name)));
  }
  if (items.size() <= 2 || searching()) return {};
  for (Item& item : items) item.checked = item.argument == category;
  items[0].id = "*";
  return items;
}

std::vector<Item> Palette::facts() const {
  std::vector<Item> items = in_hand();
  for (const detail::Fact& fact : detail::element_page(pack(), hand_.element)) {
    items.push_back({.id = std::to_string(items.size()),
                     .label = fact.sentence,
                     .group = std::string(fact.group),
                     .heading = fact.heading});
  }
  return items;
}

}  // namespace scree::editor
