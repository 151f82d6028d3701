// An element's keys, for a program that goes by them.
#include <charconv>

#include "base/text.h"
#include "base/toml/document.h"
#include "pack/tables.h"

namespace scree {
namespace {

using detail::Node;

const Node* find_key(const Pack& pack, ElementId element, std::string_view path) {
  if (element >= pack.size()) return nullptr;
  const Node* node =
      member_or_none(*pack.tables().document, "elements").find(pack.info(element).id);
  while (node != nullptr && !path.empty()) {
    const std::string_view key = take_until(path, '.');
    std::size_t place = SIZE_MAX;
    std::from_chars(key.data(), key.data() + key.size(), place);
    const bool is_item = node->kind == Node::Kind::kArray && place < node->items.size();
    node = is_item                            ? &node->items[place]
           : node->kind == Node::Kind::kTable ? node->find(key)
                                              : nullptr;
  }
  return node;
}

}  // namespace

const std::vector<std::string>& Pack::tags(ElementId element) const {
  return tables().elements[element < size() ? element : kEmpty].tags;
}

std::optional<double> Pack::number(ElementId element, std::string_view key) const {
  const Node* const node = find_key(*this, element, key);
  if (node == nullptr) return {};
  if (node->kind == Node::Kind::kFlag) return static_cast<double>(node->integer);
  const bool is_number = node->kind == Node::Kind::kInteger || node->kind == Node::Kind::kNumber;
  return is_number ? std::optional(node->number) : std::nullopt;
}

std::optional<std::string> Pack::text(ElementId element, std::string_view key) const {
  const Node* const node = find_key(*this, element, key);
  return node != nullptr && node->kind == Node::Kind::kText ? std::optional(node->text)
                                                            : std::nullopt;
}

}  // namespace scree
