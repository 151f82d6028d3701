#include "pack/references.h"

#include <functional>

#include "base/text.h"
#include "pack/properties/table.h"

namespace scree::detail {
namespace {

/// Gets a value that is a name, or a list of names.
using NamesVisitor = std::function<void(Node& names)>;

void visit_names(Node& table, const Property& row, const NamesVisitor& visit) {
  Node* value = table.find(row.key);
  if (value == nullptr) return;
  switch (row.domain.kind) {
    case Domain::Kind::kTable:
      for (Node& one : as_list(*value)) {
        for (const Property& member : row.domain.members()) visit_names(one, member, visit);
      }
      break;
    case Domain::Kind::kLegend:
      for (Node& names : value->items) visit(names);
      break;
    case Domain::Kind::kElement:
    case Domain::Kind::kSelectors:
    case Domain::Kind::kReactants:
    case Domain::Kind::kProducts:
      visit(*value);
      break;
    default:
      break;
  }
}

void visit_elements(Node& pack, const NamesVisitor& visit) {
  Node* elements = pack.find("elements");
  if (elements == nullptr) return;
  for (Node& element : elements->items) {
    for (const Property* row : element_properties()) visit_names(element, *row, visit);
  }
}

void visit_reaction(Node& reaction, const NamesVisitor& visit) {
  for (const Property& row : reaction_properties()) visit_names(reaction, row, visit);
}

void visit_pack(Node& pack, const NamesVisitor& visit) {
  visit_elements(pack, visit);
  if (Node* solutions = pack.find("solutions")) {
    for (Node& solution : as_list(*solutions)) {
      for (const Property& row : solution_properties()) visit_names(solution, row, visit);
    }
  }
  if (Node* reactions = pack.find("reactions")) {
    for (Node& reaction : as_list(*reactions)) visit_reaction(reaction, visit);
  }
}

}  // namespace

std::span<Node> as_list(Node& node) {
  return node.kind == Node::Kind::kArray ? std::span<Node>(node.items) : std::span<Node>(&node, 1);
}

std::span<const Node> as_list(const Node& node) { return as_list(const_cast<Node&>(node)); }

std::set<std::string> named_tags(const Node& pack) {
  std::set<std::string> tags;
  visit_pack(const_cast<Node&>(pack), [&](const Node& names) {
    for (const Node& name : as_list(names)) {
      const std::string text = lower_case(name.text);
      if (text.starts_with(kTagPrefix)) tags.insert(text.substr(kTagPrefix.size()));
    }
  });
  return tags;
}

std::set<std::string> mentions(const Node& pack) {
  std::set<std::string> named;
  visit_pack(const_cast<Node&>(pack), [&](const Node& names) {
    for (const Node& name : as_list(names)) named.insert(name_key(name.text));
  });
  return named;
}

void rename_references(Node& pack, std::string_view from, const std::string& to) {
  const Node* elements = pack.find("elements");
  visit_pack(pack, [&](Node& names) {
    for (Node& name : as_list(names)) {
      const std::string text = lower_case(name.text);
      const bool spaced_otherwise = !from.starts_with(kTagPrefix) &&
                                    name_key(text) == name_key(from) &&
                                    (elements == nullptr || elements->find(text) == nullptr);
      if (text == from || spaced_otherwise) name.text = to;
    }
  });
}

void remove_references(Node& pack, std::string_view tag) {
  bool found = false;
  const NamesVisitor remove = [&](Node& names) {
    const auto is_tag = [&](const Node& name) { return lower_case(name.text) == tag; };
    if (is_tag(names)) {
      names.kind = Node::Kind::kArray;
      found = true;
    }
    found |= std::erase_if(names.items, is_tag) > 0;
  };
  visit_elements(pack, remove);
  Node* reactions = pack.find("reactions");
  if (reactions == nullptr || reactions->kind != Node::Kind::kArray) return;
  std::vector<Node> kept;
  for (Node& reaction : reactions->items) {
    found = false;
    visit_reaction(reaction, remove);
    if (!found) kept.push_back(std::move(reaction));
  }
  reactions->items = std::move(kept);
}

}  // namespace scree::detail
