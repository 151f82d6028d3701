#include "scree/pack.h"

#include <algorithm>

#include "base/catalogue.h"
#include "base/suggestion.h"
#include "base/text.h"
#include "pack/source.h"
#include "pack/tables.h"
#include "platform/disk.h"

namespace scree {
namespace {

Result<Pack> from_text(std::string_view toml, const std::string& file, detail::PackLookup lookup) {
  const Result<detail::Node> document = detail::parse_pack_document(toml, file);
  if (!document) return document.error();
  return detail::resolve_pack(*document, lookup);
}

}  // namespace

Result<Pack> Pack::load(const std::string& name_or_path) {
  using namespace detail;
  if (is_built_in_pack(name_or_path) || is_only_a_name(name_or_path)) {
    return resolve_pack({.kind = Node::Kind::kText, .text = name_or_path}, PackLookup::kBuiltIn);
  }
  const Result<std::string> text = read_file(name_or_path, kMaxPackBytes);
  if (!text) return text.error();
  return from_text(*text, name_or_path, PackLookup::kDisk);
}

Result<Pack> Pack::parse(std::string_view toml, const std::string& file) {
  return from_text(toml, file, detail::PackLookup::kBuiltIn);
}

int Pack::size() const { return static_cast<int>(tables_->elements.size()); }

const ElementInfo& Pack::info(ElementId element) const {
  return tables_->elements[element < size() ? element : kEmpty].info;
}

std::optional<ElementId> Pack::find(std::string_view id) const {
  return detail::find_element(*tables_, id);
}

std::string detail::unknown_element(const PackTables& tables, std::string_view id) {
  std::vector<std::string_view> ids;
  ids.reserve(tables.elements.size());
  for (const Element& known : tables.elements) ids.emplace_back(known.info.id);
  return with_suggestion(tr("unknown element {id}", in_quotes(id)), id, ids);
}

std::optional<ElementId> detail::find_element(const PackTables& tables, std::string_view id) {
  const std::string wanted = lower_case(id);
  const auto found = std::partition_point(
      tables.by_id.begin(), tables.by_id.end(),
      [&](ElementId other) { return tables.elements[other].info.id < wanted; });
  if (found == tables.by_id.end() || tables.elements[*found].info.id != wanted) return std::nullopt;
  return *found;
}

}  // namespace scree
