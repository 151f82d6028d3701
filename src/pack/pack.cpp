#include "scree/pack.h"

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

}  // namespace scree
