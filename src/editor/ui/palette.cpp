#include "editor/ui/palette.h"

#include <algorithm>
#include <map>

#include "base/annex.h"
#include "base/text.h"
#include "pack/source.h"
#include "words/element_page.h"

namespace scree::editor {
namespace {

constexpr std::string_view kOtherCategory = "Other";

std::string_view category_of(const ElementInfo& info) {
  return info.category.empty() ? kOtherCategory : std::string_view(info.category);
}

std::string category_label(const Pack& pack, std::string_view category) {
  for (int number = 1; category != kOtherCategory && number < pack.size(); ++number) {
    const auto element = static_cast<ElementId>(number);
    if (pack.info(element).category == category) return local_category(pack, element);
  }
  return tr("Other");
}

/// Without case or accents, which a search is seldom typed with.
std::string plain_letters(std::string_view text) {
  constexpr std::string_view kLatin1 =
      "aaaaaaaceeeeiiiidnooooo*ouuuuyts"
      "aaaaaaaceeeeiiiidnooooo/ouuuuyty";
  std::string plain;
  while (!text.empty()) {
    const char32_t letter = take_code_point(text).value_or('?');
    append_code_point(plain, letter >= 0xC0 && letter <= 0xFF ? kLatin1[letter - 0xC0] : letter);
  }
  return lower_case(plain);
}

/// How well an element answers a search, from best to worst.
enum class Match : std::uint8_t {
  kName,
  kAlias,
  kStartOfName,
  kStartOfAlias,
  kPartOfName,
  kPartOfAlias,
  kCategory,
  kDescription,
  kNone
};

Match match_of(const Pack& pack, ElementId element, const std::vector<std::string>& aliases,
               std::string_view search) {
  const ElementInfo& info = pack.info(element);
  const std::string wanted = name_key(plain_letters(search));
  Match best = Match::kNone;
  const auto weigh = [&](std::string_view name, Match whole, Match start, Match part) {
    const std::string key = name_key(plain_letters(name));
    const std::size_t at = key.find(wanted);
    if (at != std::string::npos)
      best = std::min(best, key == wanted ? whole : at == 0 ? start : part);
  };
  weigh(info.id, Match::kName, Match::kStartOfName, Match::kPartOfName);
  weigh(info.name, Match::kName, Match::kStartOfName, Match::kPartOfName);
  weigh(local_name(pack, element), Match::kName, Match::kStartOfName, Match::kPartOfName);
  for (const std::string& alias : aliases)
    weigh(alias, Match::kAlias, Match::kStartOfAlias, Match::kPartOfAlias);
  weigh(info.category, Match::kCategory, Match::kCategory, Match::kCategory);
  weigh(local_category(pack, element), Match::kCategory, Match::kCategory, Match::kCategory);
  // Without its spaces, a sentence would hold words that nobody wrote.
  const bool described =
      plain_letters(join({info.description, "\n", local_description(pack, element)}))
          .find(plain_letters(search)) != std::string::npos;
  return std::min(best, described ? Match::kDescription : Match::kNone);
}

/// An older save's pack has no aliases, so an element without any borrows the standard pack's.
const std::vector<std::string>& aliases_of(const ElementInfo& info) {
  if (!info.aliases.empty()) return info.aliases;
  static const Pack standard = *Pack::load(std::string(detail::kDefaultPack));
  return standard.info(standard.find(info.id).value_or(kEmpty)).aliases;
}

/// In the order in which the pack first uses them.
std::vector<std::string_view> category_names(const Workspace& workspace) {
  const Pack& pack = workspace.pack();
  std::vector<std::string_view> names;
  for (int number = 1; number < pack.size(); ++number) {
    const ElementInfo& info = pack.info(static_cast<ElementId>(number));
    const std::string_view name = category_of(info);
    if (workspace.offers(number) && std::find(names.begin(), names.end(), name) == names.end())
      names.push_back(name);
  }
  return names;
}

}  // namespace

Item Palette::item_of(int number) const {
  const auto element = static_cast<ElementId>(number);
  const ElementInfo& info = pack().info(element);
  Item item = choice("element", info.id, local_name(pack(), element));
  item.detail = local_description(pack(), element);
  item.group = category_of(info);
  item.heading = info.category.empty() ? tr("Other") : local_category(pack(), element);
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
  for (const std::string_view name : category_names(workspace_)) {
    if (!category.empty() && name != category) continue;
    for (int number = 1; number < pack().size(); ++number) {
      const ElementInfo& info = pack().info(static_cast<ElementId>(number));
      if (category_of(info) == name && workspace_.offers(number)) items.push_back(item_of(number));
    }
  }
  return items;
}

std::vector<ElementId> Palette::numbered() const { return workspace_.offered(kNumberedElements); }

std::vector<Item> Palette::quick() const {
  std::vector<ElementId> elements = numbered();
  if (!elements.empty() && hand_.element > elements.back()) elements.push_back(hand_.element);
  std::vector<Item> items;
  items.reserve(elements.size());
  for (const ElementId element : elements) items.push_back(item_of(element));
  return items;
}

SCREE_ANNEX(find_elements)
std::vector<Item> Palette::found() const {
  if (!searching()) return browse();
  std::map<Match, std::vector<int>> matches;
  for (int number = 1; number < pack().size(); ++number) {
    const auto element = static_cast<ElementId>(number);
    if (workspace_.offers(number))
      matches[match_of(pack(), element, aliases_of(pack().info(element)), trimmed(search))]
          .push_back(number);
  }
  matches.erase(Match::kNone);
  std::vector<Item> items;
  for (const auto& [match, numbers] : matches) {
    for (const int number : numbers) {
      items.push_back(item_of(number));
      items.back().group = "found";
      items.back().heading = tr("Found");
    }
  }
  return items;
}

Item Palette::favourite_switch() const {
  const std::string& id = pack().info(hand_.element).id;
  return {.id = "favourite",
          .label = tr("Favourite"),
          .command = "favourite",
          .argument = id,
          .checked = settings_.is_favourite(id)};
}

std::vector<Item> Palette::items_of(const std::vector<std::string>& ids) const {
  std::vector<Item> items;
  if (searching()) return items;
  for (const std::string& id : ids) {
    const ElementId element = pack().find(id).value_or(kEmpty);
    if (element != kEmpty && workspace_.offers(element)) items.push_back(item_of(element));
  }
  return items;
}

std::vector<Item> Palette::categories() const {
  std::vector<Item> items{choice("category", "", tr("All"))};
  for (const std::string_view name : category_names(workspace_)) {
    items.push_back(choice("category", name, category_label(pack(), name)));
  }
  if (items.size() <= 2 || searching()) return {};
  for (Item& item : items) item.checked = item.argument == category;
  items[0].id = "*";
  return items;
}

std::vector<Item> Palette::facts() const {
  std::vector<Item> items = in_hand();
  for (const detail::Fact& fact : detail::element_page(pack(), hand_.element, settings_.degrees)) {
    items.push_back({.id = std::to_string(items.size()),
                     .label = fact.sentence,
                     .group = std::string(fact.group),
                     .heading = fact.heading});
  }
  return items;
}

}  // namespace scree::editor
