#include "editor/workshop/form/sheet.h"

#include "base/text.h"
#include "base/toml/edit.h"
#include "editor/workshop/form/guide.h"
#include "pack/references.h"
#include "words/local_words.h"

namespace scree::editor {
namespace {

using detail::Node;

Node list_of_reactions(const Node& document) {
  Node list{.kind = Node::Kind::kArray};
  if (const Node* written = document.find("reactions")) {
    for (const Node& reaction : detail::as_list(*written)) list.items.push_back(reaction);
  }
  return list;
}

/// The id of an element of a kind, and its name, with the number that `free_id` gave it.
Node new_table(const Sheet& sheet, Node table, const std::string& stem, const std::string& name) {
  Node made{.key = sheet.free_id(stem)};
  const std::string_view number = std::string_view(made.key).substr(stem.size());
  made.set("name", detail::text_node(first_characters(
                       number.empty() ? name : tr("{name} {number}", name, number.substr(1)),
                       detail::kMaxNameLength)));
  made.set("category", detail::text_node(tr("Mine")));
  for (Node& item : table.items) {
    const bool is_its_own = item.key == "name" || item.key == "category" || item.key == "aliases" ||
                            item.key == "hidden" || item.key == "description";
    if (!is_its_own) made.items.push_back(std::move(item));
  }
  return made;
}

std::string name_of_new(std::string_view kind) {
  if (kind == "powder") return tr("My powder");
  if (kind == "liquid") return tr("My liquid");
  if (kind == "gas") return tr("My gas");
  if (kind == "solid") return tr("My solid");
  if (kind == "explosive") return tr("My explosive");
  return kind == "creature" ? tr("My creature") : tr("My element");
}

}  // namespace

Sheet::Sheet(FormBuilder& builder, const Pack& rules, ElementId subject, const Node& document)
    : out(builder),
      pack(rules),
      number(subject),
      written(document),
      table(table_of(subject)),
      reactions(list_of_reactions(document).items) {}

const Node& Sheet::table_of(ElementId other) const {
  const Node* own = member_or_none(written, "elements").find(pack.info(other).id);
  if (own != nullptr && own->kind == Node::Kind::kTable) return *own;
  return pack.tables().document->find("elements")->items[other - 1];
}

std::string Sheet::free_id(std::string_view stem) const {
  std::string id(stem);
  for (int count = 2; pack.find(id) || member_or_none(written, "elements").find(id) != nullptr;
       ++count)
    id = join({stem, "_", std::to_string(count)});
  return id;
}

std::string Sheet::edited(const std::string& text) const {
  Node wanted = written;
  Node elements = member_or_none(written, "elements");
  if (toml_value(table) != toml_value(table_of(number))) elements.set(table.key, table);
  for (const Node& other : others) elements.set(other.key, other);
  for (const std::string& id : dropped) elements.remove(id);
  if (!elements.items.empty() || !dropped.empty()) wanted.set("elements", std::move(elements));
  Node list{.kind = Node::Kind::kArray, .items = reactions};
  if (toml_value(list) != toml_value(list_of_reactions(written)))
    wanted.set("reactions", std::move(list));
  return detail::rewritten(text, written, wanted);
}

bool new_element_button(Sheet& sheet) {
  FormBuilder& out = sheet.out;
  // Its ids are short enough to take a number, and the name of a blast.
  constexpr std::size_t kLongestStem = 40;
  std::optional<Node> made;
  if (out.state().choosing == "copy") {
    const auto model = out.pick("copy", {.label = tr("A copy of…")}, Also::kNoMore);
    if (const ElementId other = sheet.pack.find(model.value_or("")).value_or(kEmpty)) {
      made = new_table(sheet, sheet.table_of(other), "my_" + model->substr(0, kLongestStem),
                       tr("My {element}", local_name(sheet.pack, other)));
    }
  } else if (out.offer("new", {.label = tr("New element"), .icon = "add", .primary = true})) {
    out.begin_choices(tr("What kind?"));
    for (const Node& kind : guide("kinds").items) {
      const std::optional<Color> color = parse_hex_color(kind.find("color")->text);
      if (!out.button("new:" + kind.key, {.label = choice_label(kind.key), .color = color}))
        continue;
      made = new_table(sheet, kind, kind.key == "blank" ? "my_element" : "my_" + kind.key,
                       name_of_new(kind.key));
      if (kind.key == "explosive") make_explosive(sheet, *made);
    }
    if (out.button("copy", {.label = tr("A copy of…")})) out.state().offer("copy");
    out.end_choices();
  }
  if (!made) return false;
  out.state().offer({});
  sheet.others.insert(sheet.others.begin(), *made);
  return true;
}

}  // namespace scree::editor
