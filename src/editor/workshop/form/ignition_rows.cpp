// "When it is lit": burning and exploding, which each take several keys.
#include "base/text.h"
#include "editor/workshop/draft.h"
#include "editor/workshop/form/guide.h"
#include "editor/workshop/form/sheet.h"

namespace scree::editor {
namespace {

using detail::Element;
using detail::Node;

constexpr std::string_view kBlastSuffix = "_blast";
constexpr double kGoesOffAt = 300;  // °C

const Element* first_blast(const Pack& pack) {
  for (const Element& other : pack.tables().elements) {
    if (other.blast > 0) return &other;
  }
  return nullptr;
}

/// What the first fuel of its kind burns into, or else the first flame.
std::string flame_for(const Pack& pack, Movement movement) {
  const std::vector<Element>& all = pack.tables().elements;
  for (const Element& fuel : all) {
    const Element& flame = all[fuel.burns_into];
    if (fuel.info.movement == movement && fuel.flammability > 0 && flame.burning &&
        flame.blast == 0)
      return flame.info.id;
  }
  for (const Element& flame : all) {
    if (flame.burning && flame.blast == 0) return flame.info.id;
  }
  return "empty";
}

/// A blast that only `table` burns into, so that its size is that element's own affair.
void give_own_blast(Sheet& sheet, Node& table, Node blast) {
  blast.key = sheet.free_id(join({table.key.substr(0, 50), kBlastSuffix}));
  for (const std::string_view key : {"name", "aliases", "description"}) blast.remove(key);
  blast.set("hidden", detail::flag_node(true));
  table.set("burns_into", detail::text_node(blast.key));
  sheet.others.push_back(std::move(blast));
}

void blast_size(Sheet& sheet) {
  const Node& was = sheet.table_of(sheet.element().burns_into);
  Node blast = was;
  // A reach of 0 would be no blast, and take this slider away.
  detail::Property row = *find_element_row("blast");
  row.domain.least = 1;
  sheet.fields.field(row, {blast, "", "lit."}, "");
  if (toml_value(blast) == toml_value(was)) return;
  if (!has_own_blast(sheet)) return give_own_blast(sheet, sheet.table, std::move(blast));
  sheet.others.push_back(std::move(blast));
}

}  // namespace

bool has_own_blast(const Sheet& sheet) {
  const ElementId blast = sheet.element().burns_into;
  return !is_inherited(sheet.pack, blast) &&
         sheet.pack.info(blast).id.starts_with(join({sheet.table.key.substr(0, 50), kBlastSuffix}));
}

void make_explosive(Sheet& sheet, Node& table) {
  table.set("flammability", detail::number_node(1));
  if (table.find("ignites_at") == nullptr && table.find("when_hot") == nullptr)
    table.set("ignites_at", detail::number_node(kGoesOffAt));
  sheet.trial = Trial::kFlame;
  if (const Element* blast = first_blast(sheet.pack)) {
    table.set("burns_into", detail::text_node(blast->info.id));
    return;
  }
  Node blast = guide("blast");
  blast.set("decays_into", detail::text_node(flame_for(sheet.pack, Movement::kGas)));
  give_own_blast(sheet, table, std::move(blast));
}

void ignition_rows(Sheet& sheet) {
  constexpr double kBurnsReadily = 0.2;
  FormBuilder& out = sheet.out;
  Node& table = sheet.table;
  const Element& own = sheet.element();
  const bool catches =
      own.flammability > 0 || own.ignites_at || table.find("burns_into") != nullptr;
  const bool explodes = catches && sheet.pack.tables().elements[own.burns_into].blast > 0;
  const std::string before = toml_value(table);

  out.row(tr("When it is lit"));
  if (out.button("lit:nothing", {.label = tr("Nothing happens"), .checked = !catches})) {
    for (const std::string_view key :
         {"flammability", "burns_into", "ignites_at", "airborne_burns_into"})
      table.remove(key);
  }
  if (out.button("lit:burns", {.label = tr("It burns"), .checked = catches && !explodes}) &&
      (explodes || !catches)) {
    table.set("flammability", detail::number_node(kBurnsReadily));
    table.set("burns_into", detail::text_node(flame_for(sheet.pack, own.info.movement)));
  }
  if (out.button("lit:explodes", {.label = tr("It explodes"), .checked = explodes}) && !explodes)
    make_explosive(sheet, table);
  if (explodes && toml_value(table) != before && has_own_blast(sheet))
    sheet.dropped.push_back(sheet.pack.info(own.burns_into).id);

  if (catches) {
    ++out.depth;
    if (explodes) blast_size(sheet);
    sheet.fields.field(*find_element_row("flammability"), {table}, "");
    if (!explodes) sheet.fields.field(*find_element_row("burns_into"), {table}, "");
    --out.depth;
  }
  if (toml_value(table) != before || out.used("lit.blast")) sheet.trial = Trial::kFlame;
}

}  // namespace scree::editor
