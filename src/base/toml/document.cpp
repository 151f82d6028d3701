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

Node& Node::set(std::string_view name, Node value) {
  value.key = name;
  Node* const old = find(name);
  return old != nullptr ? *old = std::move(value) : items.emplace_back(std::move(value));
}

Node text_node(std::string_view text) {
  return {.kind = Node::Kind::kText, .text = std::string(text)};
}

Node number_node(double number) {
  const auto whole = static_cast<std::int64_t>(number);
  const bool is_whole = static_cast<double>(whole) == number;
  return {.kind = is_whole ? Node::Kind::kInteger : Node::Kind::kNumber,
          .integer = is_whole ? whole : 0,
          .number = number};
}

Node flag_node(bool on) { return {.kind = Node::Kind::kFlag, .integer = on ? 1 : 0}; }

const Node& member_or_none(const Node& table, std::string_view key) {
  static const Node kNone;
  const Node* found = table.find(key);
  return found != nullptr ? *found : kNone;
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
