#include "editor/workshop/draft.h"

#include <algorithm>

#include "base/annex.h"
#include "base/text.h"
#include "io/save/save_file.h"
#include "pack/compile.h"
#include "pack/source.h"
#include "pack/tables.h"

namespace scree::editor {
namespace {

using detail::member_or_none;
using detail::Node;
using detail::text_node;

constexpr std::string_view kRecord = "workshop";
/// A text adds to the ends of these, so their lengths say where the base ends.
constexpr std::string_view kParts[] = {"elements", "reactions", "solutions"};

Node rules_of(const Pack& pack) {
  Node rules = *pack.tables().document;
  rules.remove(kRecord);
  detail::forget_places(rules);
  detail::make_lists(rules);
  return rules;
}

std::string fingerprint_of(const Node& rules) {
  return std::to_string(io::checksum(detail::write_toml(rules)));
}

/// It holds only what it takes to get from the rules back to the base, which keeps a link short.
Node record_of(const Draft& draft, const Node& base, const Node& rules) {
  Node record{.key = std::string(kRecord)};
  record.set("text", text_node(draft.text));
  record.set("checksum", text_node(fingerprint_of(rules)));
  for (const std::string_view part : kParts) {
    const std::size_t length = member_or_none(base, part).items.size();
    record.set(part, detail::number_node(static_cast<double>(length)));
  }
  Node leftovers{.kind = Node::Kind::kArray, .key = "leftovers"};
  for (const std::string& id : draft.leftovers) leftovers.items.push_back(text_node(id));
  Node originals{.key = "originals"};
  const std::vector<Node>& were = member_or_none(base, "elements").items;
  const std::vector<Node>& are = member_or_none(rules, "elements").items;
  for (std::size_t i = 0; i < std::min(were.size(), are.size()); ++i) {
    // Only what the text has written has a line.
    if (are[i].line != 0 && detail::write_toml(are[i]) != detail::write_toml(were[i]))
      originals.items.push_back(were[i]);
  }
  for (Node* list : {&leftovers, &originals}) {
    if (!list->items.empty()) record.items.push_back(std::move(*list));
  }
  return record;
}

Result<Pack> compile_with(Node rules, Node record) {
  rules.items.push_back(std::move(record));
  return detail::compile_pack({std::move(rules)});
}

}  // namespace

bool has_draft(const Pack& pack) { return pack.tables().document->find(kRecord) != nullptr; }

SCREE_ANNEX(draft_of) Draft draft_of(const Pack& pack) {
  Draft draft{rules_of(pack)};
  const Node& record = member_or_none(*pack.tables().document, kRecord);
  if (!has_draft(pack) || member_or_none(record, "checksum").text != fingerprint_of(draft.base))
    return draft;
  draft.text = member_or_none(record, "text").text;
  for (const Node& id : member_or_none(record, "leftovers").items)
    draft.leftovers.push_back(id.text);
  for (const std::string_view part : kParts) {
    Node* const list = draft.base.find(part);
    if (list == nullptr) continue;
    const std::int64_t length = member_or_none(record, part).integer;
    list->items.resize(std::clamp<std::int64_t>(length, 0, std::ssize(list->items)));
    if (list->items.empty() && list->kind == Node::Kind::kArray) draft.base.remove(part);
  }
  const Node& originals = member_or_none(record, "originals");
  for (Node& element : draft.base.find("elements")->items) {
    if (const Node* original = originals.find(element.key)) element = *original;
  }
  detail::forget_places(draft.base);
  return draft;
}

bool is_inherited(const Pack& pack, ElementId element) {
  const Node* count = member_or_none(*pack.tables().document, kRecord).find("elements");
  return count == nullptr || element <= count->integer;
}

bool is_whole_pack(std::string_view text) {
  const Result<Node> document = detail::parse_pack_document(text, "");
  return document && document->find("extends") != nullptr;
}

SCREE_ANNEX(pack_from) Result<Pack> pack_from(const Draft& draft, const Pack& earlier) {
  if (is_whole_pack(draft.text)) {
    const Result<Pack> whole = Pack::parse(draft.text);
    if (!whole) return whole.error();
    Node rules = *whole->tables().document;
    rules.remove(kRecord);
    detail::make_lists(rules);
    Node record = record_of(draft, rules, rules);
    rules.items.push_back(std::move(record));
    return detail::compile_pack(
        {.document = std::move(rules), .warnings = whole->tables().reading_warnings});
  }
  Result<Node> rules = detail::lay_over(draft.base, draft.text);
  if (!rules) return rules.error();
  rules->remove(kRecord);
  for (const std::string& id : draft.leftovers) {
    const Node* table = earlier.tables().document->find("elements")->find(id);
    Node* const elements = rules->find("elements");
    if (table != nullptr && elements != nullptr && elements->find(id) == nullptr)
      detail::forget_places(elements->items.emplace_back(*table));
  }
  if (draft.text.empty() && draft.leftovers.empty())
    return detail::compile_pack({*std::move(rules)});
  Node record = record_of(draft, draft.base, *rules);
  return compile_with(*std::move(rules), std::move(record));
}

SCREE_ANNEX(with_text) Result<Pack> with_text(const Pack& pack, std::string_view text) {
  Draft draft = draft_of(pack);
  Node rules = rules_of(pack);
  Node record =
      draft.text.empty() ? record_of(draft, rules, rules) : *pack.tables().document->find(kRecord);
  record.find("text")->text = text;
  return compile_with(std::move(rules), std::move(record));
}

}  // namespace scree::editor
