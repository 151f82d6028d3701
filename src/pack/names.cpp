// Finds elements by what people call them.
#include <algorithm>

#include "base/catalogue.h"
#include "base/suggestion.h"
#include "base/text.h"
#include "pack/tables.h"

namespace scree::detail {

std::optional<ElementId> find_element(const PackTables& tables, std::string_view id) {
  const std::string wanted = lower_case(id);
  const auto found = std::partition_point(
      tables.by_id.begin(), tables.by_id.end(),
      [&](ElementId other) { return tables.elements[other].info.id < wanted; });
  if (found == tables.by_id.end() || tables.elements[*found].info.id != wanted) return std::nullopt;
  return *found;
}

std::optional<ElementId> find_named(const PackTables& tables, std::string_view word,
                                    Naming::Kind loosest) {
  if (const auto exact = find_element(tables, word)) return exact;
  const auto found = tables.by_name.find(name_key(word));
  if (found == tables.by_name.end()) return std::nullopt;
  const Naming& naming = found->second;
  if (naming.ambiguous || naming.kind > loosest) return std::nullopt;
  return naming.element;
}

void index_names(PackTables& tables) {
  for (std::size_t i = 0; i < tables.elements.size(); ++i) {
    const auto add = [&](std::string_view word, Naming::Kind kind) {
      const Naming naming{kind, static_cast<ElementId>(i)};
      Naming& known = tables.by_name.emplace(name_key(word), naming).first->second;
      if (kind < known.kind) known = naming;
      known.ambiguous |= kind == known.kind && naming.element != known.element;
    };
    const ElementInfo& info = tables.elements[i].info;
    add(info.id, Naming::Kind::kId);
    add(info.name, Naming::Kind::kName);
    for (const std::string& alias : info.aliases) add(alias, Naming::Kind::kAlias);
  }
  tables.by_name.erase("");
}

std::string unknown_element(const PackTables& tables, std::string_view word) {
  const std::string key = name_key(word);
  const auto id_of = [&](const Naming& naming) -> std::string_view {
    return tables.elements[naming.element].info.id;
  };
  if (const auto found = tables.by_name.find(key); found == tables.by_name.end()) {
    for (const std::string_view nothing : {"", "air", "nothing", "none", "blank", "space"}) {
      if (key != nothing) continue;
      return tr(R"(unknown element {id}; the empty cell is called "empty")", in_quotes(word));
    }
  } else if (found->second.ambiguous) {
    return tr("{name} could mean several elements: give an id, such as {id}", in_quotes(word),
              in_quotes(id_of(found->second)));
  }

  // The ids come first, so that they win a tie.
  std::vector<std::string_view> ids;
  ids.reserve(tables.elements.size());
  for (const Element& known : tables.elements) ids.emplace_back(known.info.id);
  std::vector<std::string_view> words = ids;
  for (const auto& [name, naming] : tables.by_name) words.emplace_back(name);
  std::string_view meant = nearest_word(key, words);
  if (!meant.empty() && !find_element(tables, meant)) {
    meant = id_of(tables.by_name.find(std::string(meant))->second);
  }
  return with_suggestion(tr("unknown element {id}", in_quotes(word)), meant.empty() ? word : meant,
                         ids);
}

}  // namespace scree::detail
