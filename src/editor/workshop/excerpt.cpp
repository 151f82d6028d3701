#include "editor/workshop/excerpt.h"

#include <algorithm>
#include <set>

#include "base/annex.h"
#include "base/text.h"
#include "base/toml/edit.h"
#include "editor/workshop/draft.h"
#include "pack/editions.h"
#include "pack/property.h"
#include "pack/references.h"
#include "pack/source.h"
#include "pack/tags.h"

namespace scree::editor {
namespace {

using detail::member_or_none;
using detail::Node;
using Names = std::set<std::string>;

/// Anything larger is opened as the pack that it also is.
constexpr std::size_t kMaxExcerptBytes = std::size_t{256} << 10;
/// Each is looked for in the whole text.
constexpr std::size_t kMaxExcerptTables = 256;

/// An element, a reaction or a solution of the running pack.
struct Table {
  detail::KeyPath path;  ///< In the text, if it is there.
  const Node* node;
  bool is_written;
  Names names;       ///< By which another can call for it.
  Names mentions{};  ///< What it calls for.
  bool is_taken = false;
};

bool overlap(const Names& few, const Names& many) {
  return std::any_of(few.begin(), few.end(),
                     [&](const std::string& name) { return many.count(name) > 0; });
}

std::span<const Node> entries_of(const Node& document, std::string_view part) {
  const Node* list = document.find(part);
  if (list == nullptr) return {};
  return part == "elements" ? std::span<const Node>(list->items) : detail::as_list(*list);
}

Table table_in(std::string_view part, std::size_t place, const Node& node, const Node* typed) {
  const bool is_element = part == "elements";
  Table table{{std::string(part), is_element ? node.key : std::to_string(place)},
              &node,
              typed != nullptr && toml_value(*typed) == toml_value(node),
              {}};
  const Node::Kind kind = is_element ? Node::Kind::kTable : Node::Kind::kArray;
  table.mentions =
      detail::mentions({.items = {{.kind = kind, .key = std::string(part), .items = {node}}}});
  return table;
}

class Gatherer {
 public:
  Gatherer(const Pack& pack, const Node& typed)
      : pack_(pack), typed_(typed), standard_(*Pack::load(std::string(detail::kDefaultPack))) {}

  std::vector<Table> run(std::span<const ElementId> elements) {
    list_elements(elements);
    for (const std::string_view part : {"reactions", "solutions"}) list(part);
    for (bool grew = true; grew;) {
      grew = false;
      for (Table& table : tables_) {
        if (table.is_taken || !is_needed(table)) continue;
        grew = table.is_taken = true;
        called_.insert(table.mentions.begin(), table.mentions.end());
        taken_.insert(table.names.begin(), table.names.end());
      }
    }
    std::erase_if(tables_, [](const Table& table) { return !table.is_taken; });
    return std::move(tables_);
  }

 private:
  /// Any world is taken to have the standard elements, so those are left out unless asked for.
  void list_elements(std::span<const ElementId> wanted) {
    ElementId number = kEmpty;
    for (const Node& node : entries_of(*pack_.tables().document, "elements")) {
      const detail::Element& element = pack_.tables().elements[++number];
      const bool is_own = !standard_.find(node.key) || !is_inherited(pack_, number);
      const bool is_wanted = std::find(wanted.begin(), wanted.end(), number) != wanted.end();
      if (!is_own && !is_wanted) continue;
      Table table =
          table_in("elements", 0, node, member_or_none(typed_, "elements").find(node.key));
      table.names = {name_key(node.key), name_key(element.info.name)};
      for (const std::string& tag : element.tags) {
        if (!detail::is_known_tag(standard_.tables(), tag))
          table.names.insert(name_key(join({detail::kTagPrefix, tag})));
      }
      if (is_wanted) called_.insert(name_key(node.key));
      if (is_own) own_.insert(table.names.begin(), table.names.end());
      tables_.push_back(std::move(table));
    }
  }

  void list(std::string_view part) {
    const std::span<const Node> all = entries_of(*pack_.tables().document, part);
    const std::span<const Node> typed = entries_of(typed_, part);
    const std::size_t first_typed = all.size() - std::min(all.size(), typed.size());
    for (std::size_t place = 0; place < all.size(); ++place) {
      const bool is_typed = place >= first_typed;
      Table table = table_in(part, place - first_typed, all[place],
                             is_typed ? &typed[place - first_typed] : nullptr);
      if (is_typed || overlap(table.mentions, own_)) tables_.push_back(std::move(table));
    }
  }

  [[nodiscard]] bool is_needed(const Table& table) const {
    return table.names.empty() ? overlap(table.mentions, taken_) : overlap(table.names, called_);
  }

  const Pack& pack_;
  const Node& typed_;
  Pack standard_;
  std::vector<Table> tables_;
  Names own_;
  Names called_;
  Names taken_;
};

/// With `suffix` after the id of each of its elements, and its number after their names.
Node renumbered(Node excerpt, const std::string& suffix) {
  std::vector<std::string> ids;
  for (Node& table : excerpt.find("elements")->items) {
    ids.push_back(table.key);
    if (Node* name = table.find("name"))
      name->text =
          join({first_characters(name->text, detail::kMaxNameLength - 8), " ", suffix.substr(1)});
  }
  // The longest first, so that no new id is taken for an old one.
  while (!ids.empty()) {
    const auto longest = std::max_element(
        ids.begin(), ids.end(), [](const auto& a, const auto& b) { return a.size() < b.size(); });
    detail::rename_references(excerpt, *longest, *longest + suffix);
    ids.erase(longest);
  }
  return excerpt;
}

/// Whether each of its elements is either new to the pack, or there just as it is.
bool fits_in(const Pack& pack, const Node& excerpt, const std::string& suffix) {
  const std::span<const Node> tables = entries_of(excerpt, "elements");
  return std::all_of(tables.begin(), tables.end(), [&](const Node& table) {
    const Node* old = pack.tables().document->find("elements")->find(table.key + suffix);
    return old == nullptr || toml_value(*old) == toml_value(table);
  });
}

}  // namespace

std::string excerpt_of(const Pack& pack, std::string_view text,
                       std::span<const ElementId> elements) {
  const Result<Node> typed = detail::parse_pack_document(text, "");
  const Node none;
  std::string excerpt =
      join({"edition = ", std::to_string(detail::kNewestEdition),
            "\nextends = ", detail::toml_string(detail::kDefaultPack),
            "\nworkshop.element = ", detail::toml_string(pack.info(elements[0]).id)});
  for (Table& table : Gatherer(pack, typed ? *typed : none).run(elements)) {
    if (!table.is_written && table.names.empty()) table.path[1] = "0";
    excerpt = detail::with_passage(
        excerpt, detail::passage(table.is_written ? text : "", table.path, *table.node));
  }
  return excerpt;
}

SCREE_ANNEX(is_excerpt) bool is_excerpt(std::string_view bytes) {
  if (bytes.size() > kMaxExcerptBytes) return false;
  const Result<Node> document = detail::parse_pack_document(bytes, "");
  return document && document->find("extends") != nullptr &&
         member_or_none(*document, "workshop").find("element") != nullptr;
}

Result<Arrival> with_excerpt(const Pack& pack, const std::string& text, std::string_view excerpt) {
  const Result<Node> was = detail::parse_pack_document(excerpt, "");
  if (!was) return was.error();
  const Result<Node> typed = detail::parse_pack_document(text, "");
  if (!typed) return Error{tr("mend the mistake in the workshop's text first")};
  const std::string id =
      lower_case(member_or_none(member_or_none(*was, "workshop"), "element").text);
  if (member_or_none(*was, "elements").find(id) == nullptr)
    return Error{tr("there is no table for {element}", in_quotes(id))};
  std::size_t count = 0;
  for (const std::string_view part : {"elements", "reactions", "solutions"})
    count += entries_of(*was, part).size();
  if (count > kMaxExcerptTables) {
    return Error{
        tr("it has more than {limit} tables: take out its \"workshop\" to open it as a pack",
           kMaxExcerptTables)};
  }

  std::string suffix;
  Node wanted = *was;
  for (int number = 2; !fits_in(pack, wanted, suffix); ++number)
    wanted = renumbered(*was, suffix = "_" + std::to_string(number));
  const std::string source = detail::rewritten(*decode_text(excerpt, ""), *was, wanted);

  Arrival arrival{text, id + suffix};
  const auto add = [&](const std::string& more) {
    arrival.text = detail::with_passage(arrival.text, more);
  };
  for (const Node& table : entries_of(wanted, "elements")) {
    const std::string name = table.key + suffix;
    const std::optional<ElementId> old = pack.find(name);
    if (old &&
        (is_inherited(pack, *old) || member_or_none(*typed, "elements").find(name) != nullptr))
      continue;
    const detail::KeyPath path{"elements", table.key};
    add(detail::with_table_renamed(detail::passage(source, path, table), path, name));
  }
  for (const char* part : {"reactions", "solutions"}) {
    Names running;
    for (const Node& old : entries_of(*pack.tables().document, part))
      running.insert(toml_value(old));
    int place = 0;
    for (const Node& table : entries_of(wanted, part)) {
      const detail::KeyPath path{part, std::to_string(place++)};
      if (running.count(toml_value(table)) == 0) add(detail::passage(source, path, table));
    }
  }
  return arrival;
}

}  // namespace scree::editor
