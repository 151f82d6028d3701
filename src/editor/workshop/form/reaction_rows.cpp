// The player's own reactions of an element, as sentences to fill in.
#include <algorithm>

#include "base/text.h"
#include "editor/workshop/form/guide.h"
#include "editor/workshop/form/sheet.h"
#include "pack/properties/table.h"

namespace scree::editor {
namespace {

using detail::Node;

/// Which of a pair is this element, or else -1.
int side_of(const Node& pair, std::string_view id) {
  for (int side = 0; side < std::ssize(pair.items); ++side) {
    if (name_key(pair.items[side].text) == name_key(id)) return side;
  }
  return -1;
}

void reaction_sentence(Sheet& sheet, Node& reaction, int own, const std::string& id) {
  FormBuilder& out = sheet.out;
  const auto blank = [&](std::string_view name, Node& named, Also also) {
    const auto chosen = out.pick(join({id, name}), out.look_of(named.text), also);
    if (chosen) named.text = *chosen;
    return chosen.has_value();
  };
  Node& other = reaction.find("between")->items[1 - own];
  std::vector<Node>& products = reaction.find("into")->items;

  const std::string first = tr("When it touches {element} it becomes {product}", kBlank, kBlank);
  std::string_view rest = first;
  out.row();
  out.words(rest);
  const bool has_partner = blank("other", other, Also::kTags);
  out.words(rest);
  blank("becomes", products[own], Also::kSame);
  out.words(rest);
  if (has_partner && products[0].text == "same" && products[1].text == "same")
    out.state().offer(id + "becomes");

  const std::string second = tr("and what it touches becomes {product}", kBlank);
  rest = second;
  ++out.depth;
  out.row();
  out.words(rest);
  blank("other_becomes", products[1 - own], Also::kSame);
  out.words(rest);
  --out.depth;
}

/// Returns whether it is to go.
bool reaction_details(Sheet& sheet, Node& reaction, const std::string& id) {
  FormBuilder& out = sheet.out;
  const FormTable table{reaction, "reactions.", id};
  ++out.depth;
  sheet.fields.field(*find_row(detail::reaction_properties(), "chance"), table, "");
  if (out.fold(id + "fold", tr("More about this"))) {
    for (const detail::Property& row : detail::reaction_properties()) {
      if (!row.required && row.key != "chance") sheet.fields.field(row, table);
    }
  }
  out.row();
  --out.depth;
  return out.button(id + "remove", {.label = tr("Remove this reaction"), .icon = "clear"});
}

Node new_reaction(const Sheet& sheet) {
  constexpr double kReadily = 0.1;
  std::string_view other = "empty";
  for (const detail::Element& liquid : sheet.pack.tables().elements) {
    if (liquid.info.movement != Movement::kLiquid || &liquid == &sheet.element()) continue;
    other = liquid.info.id;
    break;
  }
  const auto pair = [](std::string_view first, std::string_view second) {
    return Node{.kind = Node::Kind::kArray,
                .items = {detail::text_node(first), detail::text_node(second)}};
  };
  Node reaction{.key = "reactions"};
  reaction.set("between", pair(sheet.table.key, other));
  reaction.set("into", pair("same", "same"));
  reaction.set("chance", detail::number_node(kReadily));
  return reaction;
}

}  // namespace

bool involves(const Node& reaction, std::string_view id) {
  return side_of(member_or_none(reaction, "between"), id) >= 0 ||
         side_of(member_or_none(reaction, "into"), id) >= 0;
}

void reaction_rows(Sheet& sheet) {
  FormBuilder& out = sheet.out;
  std::vector<Node>& all = sheet.reactions;
  const auto id_of = [](std::size_t place) {
    return join({"reaction", std::to_string(place), "."});
  };
  out.heading(tr("When it touches something"));
  for (std::size_t place = 0; place < all.size(); ++place) {
    Node& reaction = all[place];
    const Node& between = member_or_none(reaction, "between");
    const int own = side_of(between, sheet.table.key);
    if (own < 0 || between.items.size() != 2 || member_or_none(reaction, "into").items.size() != 2)
      continue;
    const std::string before = toml_value(reaction);
    reaction_sentence(sheet, reaction, own, id_of(place));
    const bool goes = reaction_details(sheet, reaction, id_of(place));
    if (toml_value(reaction) != before) sheet.trial = Trial::kReaction;
    if (!goes) continue;
    all.erase(all.begin() + static_cast<std::ptrdiff_t>(place));
    out.state().offer({});
    return;
  }
  out.row();
  if (out.button("add_reaction", {.label = tr("Add a reaction"), .icon = "add"})) {
    out.state().offer(id_of(all.size()) + "other");
    all.push_back(new_reaction(sheet));
  }
}

}  // namespace scree::editor
