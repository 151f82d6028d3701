#include "base/toml/document.h"

#include <algorithm>
#include <set>

#include "base/catalogue.h"
#include "base/text.h"

namespace scree::detail {

const Node* Node::find(std::string_view name) const {
  for (const Node& item : items) {
    if (item.key == name) return &item;
  }
  return nullptr;
}

Node* Node::find(std::string_view name) {
  return const_cast<Node*>(std::as_const(*this).find(name));
}

void Node::remove(std::string_view name) {
  if (const Node* item = find(name)) items.erase(items.begin() + (item - items.data()));
}

Error Node::error(std::string message) const {
  return {std::move(message), file ? *file : "", line};
}

Status fold_keys(Node& table, std::string_view except) {
  const auto has_capital = [](const Node& item) {
    return std::any_of(item.key.begin(), item.key.end(),
                       [](char c) { return c >= 'A' && c <= 'Z'; });
  };
  const bool changes = std::any_of(table.items.begin(), table.items.end(), has_capital);
  std::set<std::string_view> seen;
  for (Node& item : table.items) {
    if (changes) item.key = lower_case(item.key);
    if (changes && table.kind == Node::Kind::kTable && !seen.insert(item.key).second) {
      return item.error(tr("{key} is given twice, in different letter case", in_quotes(item.key)));
    }
    if (!except.empty() && item.key == except) continue;
    if (Status folded = fold_keys(item); !folded) return folded;
  }
  return Done{};
}

}  // namespace scree::detail
