#include "pack/compile.h"

#include <algorithm>

#include "base/catalogue.h"
#include "base/text.h"
#include "pack/properties/table.h"
#include "pack/solutions.h"
#include "pack/source.h"
#include "pack/tags.h"

namespace scree::detail {
namespace {

constexpr std::size_t kMaxReactions = 4096;
constexpr Color kBackground{16, 19, 28};

void check_id(Value element) {
  const std::string& id = element.node().key;
  if (id.empty() || id.size() > kMaxNameLength ||
      id.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789_") != id.npos) {
    element.fail(
        tr("{id} cannot be an element's id: use 1 to {limit} letters a-z, digits and underscores",
           in_quotes(id), kMaxNameLength));
  }
  if (id == "empty") element.fail(tr(R"("empty" is the empty cell, and cannot be defined)"));
}

/// "liquid_nitrogen" is called "Liquid nitrogen" unless the pack says otherwise.
Element named(const std::string& id) {
  Element element;
  element.info.id = element.info.name = id;
  std::string& name = element.info.name;
  std::replace(name.begin(), name.end(), '_', ' ');
  if (name[0] >= 'a' && name[0] <= 'z') name[0] = static_cast<char>(name[0] - 'a' + 'A');
  return element;
}

/// Ids come first, since a property may name an element that is written further down.
void declare_elements(Value pack, PackTables& tables) {
  tables.elements.push_back(named("empty"));
  if (const auto elements = pack.find("elements")) {
    tables.elements.reserve(std::min<std::size_t>(elements->node().items.size() + 1, kMaxElements));
    for (const Value& element : elements->members()) {
      check_id(element);
      if (tables.elements.size() == kMaxElements) {
        element.fail(tr("too many elements: the limit is {limit}", kMaxElements - 1));
      }
      if (pack.failed()) return;
      tables.elements.push_back(named(element.node().key));
    }
  }
  for (std::size_t i = 0; i < tables.elements.size(); ++i) {
    const auto before = [&](ElementId other) {
      return tables.elements[other].info.id < tables.elements[i].info.id;
    };
    tables.by_id.insert(std::partition_point(tables.by_id.begin(), tables.by_id.end(), before),
                        static_cast<ElementId>(i));
  }
}

/// Every element has its names before a key names one, and its tags before a key names a tag.
enum class Pass : std::uint8_t { kNames, kPlain, kWithTags };

Pass pass_of(const Domain& domain) {
  if (domain.kind == Domain::Kind::kText || domain.kind == Domain::Kind::kNames)
    return Pass::kNames;
  return names_tags(domain) ? Pass::kWithTags : Pass::kPlain;
}

std::span<const Property* const> rows_of(Pass pass) {
  static const auto kRows = [] {
    std::array<std::vector<const Property*>, 3> rows;
    for (const Property* row : element_properties())
      rows[static_cast<int>(pass_of(row->domain))].push_back(row);
    return rows;
  }();
  return kRows[static_cast<int>(pass)];
}

/// Most keys are absent and have no default, and this tells most of those without a search.
int signature_of(std::string_view key) {
  return key.empty() ? 0
                     : (key.front() * 5 + key.back() * 3 + static_cast<int>(key.size()) * 11) & 63;
}

void read_keys(Value table, Element& element, Pass pass) {
  std::uint64_t written = 0;
  for (const Node& item : table.node().items) written |= std::uint64_t{1} << signature_of(item.key);
  for (const Property* row : rows_of(pass)) {
    if ((written >> signature_of(row->key) & 1) == 0 && row->by_default.text == nullptr &&
        row->by_default.number == 0)
      continue;
    read_property(table, *row, &element);
    if (row->constraint.holds == nullptr) continue;
    const auto value = table.find(row->key);
    if (value && !table.failed() && !row->constraint.holds(element)) {
      value->fail(tr(row->constraint.otherwise));
    }
  }
}

/// It has every default but weight and colour, which makes it the measure of a key left out.
void define_empty_cell(Value pack, Element& empty) {
  const Node no_keys;
  read_keys(pack.with(no_keys), empty, Pass::kPlain);
  empty.density = 0;
  empty.info.color = kBackground;
}

/// A cell has one field of state, so an element can have only one property that needs it.
void check_cell_state(Value table, const Element& element) {
  std::string_view first;
  for (const Property* row : element_properties()) {
    if (row->uses_cell_state == nullptr || !row->uses_cell_state(element)) continue;
    if (!first.empty()) {
      return table.find(row->key).value_or(table).fail(
          tr("an element cannot have both {first} and {second}: a cell remembers only one thing",
             first, row->key));
    }
    first = row->key;
  }
}

void read_elements(Value value, PackTables& tables) {
  std::vector<std::string_view> keys;
  for (const Property* row : element_properties()) keys.push_back(row->key);
  const std::vector<Value> members = value.members();
  define_empty_cell(value, tables.elements[kEmpty]);
  for (std::size_t i = 0; i < members.size(); ++i) {
    members[i].allow_only(keys);
    read_keys(members[i], tables.elements[i + 1], Pass::kNames);
  }
  index_names(tables);
  for (std::size_t i = 0; i < members.size(); ++i) {
    read_keys(members[i], tables.elements[i + 1], Pass::kPlain);
    add_implied_tags(tables.elements[i + 1]);
  }
  for (std::size_t i = 0; i < members.size() && !value.failed(); ++i) {
    read_keys(members[i], tables.elements[i + 1], Pass::kWithTags);
    check_cell_state(members[i], tables.elements[i + 1]);
  }
}

void read_reactions(Value value, PackTables& tables) {
  for (const Value& table : value.list()) {
    if (tables.reactions.size() == kMaxReactions) {
      table.fail(tr("too many reactions: the limit is {limit}", kMaxReactions));
    }
    if (table.failed()) return;
    read_table(table, reaction_properties(), &tables.reactions.emplace_back());
    check_dose(table, "uses", tables.reactions.back().uses);
    check_dose(table, "yields", tables.reactions.back().yields);
  }
}

constexpr Key<PackTables> kPackKeys[] = {
    // These two are gone by now, and are listed to be suggested.
    {"extends", [](Value, PackTables&) {}},
    {"edition", [](Value, PackTables&) {}},
    // The editor's own, which no rule reads.
    {"workshop", [](Value, PackTables&) {}},
    {"elements", read_elements},
    {"solutions", read_solutions},
    {"reactions", read_reactions},
};

}  // namespace

Result<Pack> compile_pack(FlatPack flat) {
  Node& document = flat.document;
  auto tables = std::make_shared<PackTables>();
  ReadContext context{.pack = tables.get()};
  const Value pack(document, context);
  declare_elements(pack, *tables);
  if (!pack.failed()) pack.read(kPackKeys, *tables);
  if (tables->elements.size() == 1) {
    pack.fail(tr(R"(the pack has no elements: add a table such as [elements.oil], or "extends")"));
  }
  if (context.error) return *context.error;

  tables->source = write_toml(document);
  // A save carries the source, which must be within the limits when it is read back.
  if (tables->source.size() > kMaxPackBytes) {
    return document.error(
        tr("with all that it extends, the pack is larger than the limit of {limit}",
           mebibytes(kMaxPackBytes)));
  }
  tables->document = std::make_shared<const Node>(std::move(document));
  tables->reading_warnings = std::move(flat.warnings);
  for (Error& warning : context.warnings) tables->reading_warnings.push_back(std::move(warning));
  return Pack(std::move(tables));
}

}  // namespace scree::detail
