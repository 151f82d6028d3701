// The form of an element: first what most players want, then every other key by its subject.
#include <algorithm>

#include "base/annex.h"
#include "base/text.h"
#include "editor/workshop/form/guide.h"
#include "editor/workshop/form/sheet.h"
#include "pack/properties/table.h"
#include "pack/warnings.h"

namespace scree::editor {
namespace {

using detail::Node;
using detail::Property;

/// The keys of a table that are shown before its fold.
SCREE_ANNEX_TABLE constexpr std::string_view kChiefMembers[] = {"at",   "into",  "gait",   "speed",
                                                                "eats", "fears", "through"};

class ElementRows {
 public:
  explicit ElementRows(Sheet& sheet)
      : sheet_(sheet), out_(sheet.out), features_(detail::features_of(sheet.pack.tables())) {}

  void run() {
    for (const std::string_view key : {"name", "color"}) chief(key);
    if (!sheet_.element().creature) kind();
    if (chief("density")) sheet_.trial = Trial::kLiquid;
    for (const std::string_view key : {"viscosity", "strength"}) chief(key);
    if (sheet_.element().creature && chief_table("creature") && !sheet_.table.find("creature"))
      sheet_.table.remove("figure");
    if (!sheet_.element().creature) chief("repose");
    if (features_.has_fire) {
      ignition_rows(sheet_);
      shown_.insert(shown_.end(), {"flammability", "burns_into"});
    }
    if (chief_table("when_hot")) sheet_.trial = Trial::kHeat;
    if (sheet_.element().info.movement != Movement::kNone && chief_table("when_cold"))
      sheet_.trial = Trial::kCold;
    reaction_rows(sheet_);
    out_.heading(tr("More"));
    for (const detail::Subject& subject : detail::kSubjects) {
      if (subject.rows != detail::local_rule_properties) rest_of(subject);
    }
  }

 private:
  [[nodiscard]] std::optional<Message> why_inert(const Property& row) const {
    // Each of these two needs the other, so the first is a way in.
    if (row.key == "emit_chance") return {};
    return detail::why_inert(row, sheet_.element(), features_);
  }

  /// Both return whether the key has just been changed.
  bool chief(std::string_view key) {
    const Property& row = *find_element_row(key);
    if (why_inert(row)) return false;
    const std::string before = toml_value(sheet_.table);
    sheet_.fields.field(row, {sheet_.table}, "");
    shown_.push_back(row.key);
    return toml_value(sheet_.table) != before;
  }

  bool chief_table(std::string_view key) {
    const Property& row = *find_element_row(key);
    const std::string before = toml_value(sheet_.table);
    shown_.push_back(row.key);
    if (out_.used(key))
      out_.state().offer(sheet_.table.find(key) == nullptr ? join({key, ".into"}) : "");
    if (Node* const inner = sheet_.fields.table_switch(row, {sheet_.table}, {})) {
      const FormTable table{*inner, join({key, "."}), join({key, "."})};
      const auto members = [&](bool chiefs, const std::optional<std::string>& note) {
        for (const Property& member : row.domain.members()) {
          if (std::count(std::begin(kChiefMembers), std::end(kChiefMembers), member.key) == chiefs)
            sheet_.fields.field(member, table, note);
        }
      };
      ++out_.depth;
      members(true, "");
      if (out_.fold(join({"fold:", key}), tr("More about this"))) members(false, {});
      --out_.depth;
    }
    return toml_value(sheet_.table) != before;
  }

  void kind() {
    shown_.emplace_back("movement");
    out_.row(label_of("movement"));
    for (const Movement movement :
         {Movement::kPowder, Movement::kLiquid, Movement::kGas, Movement::kNone}) {
      const std::string_view name = movement == Movement::kNone
                                        ? "solid"
                                        : detail::kMovementNames[static_cast<int>(movement)];
      const bool is_now = movement == sheet_.element().info.movement;
      if (out_.button(join({"movement:", name}),
                      {.label = choice_label(name), .checked = is_now}) &&
          !is_now)
        become(movement, *guide("kinds").find(name));
    }
  }

  /// It keeps all that the new kind has a use for, and gains what such a thing needs.
  void become(Movement movement, const Node& model) {
    Node& table = sheet_.table;
    for (const Property* row : detail::element_properties()) {
      if ((row->scope.movements & detail::movement_bit(movement)) == 0) table.remove(row->key);
    }
    for (const std::string_view key : {"creature", "figure", "pours"}) table.remove(key);
    const bool was_gas = sheet_.element().info.movement == Movement::kGas;
    if (was_gas) table.remove("drag");
    if (was_gas || movement == Movement::kGas) table.remove("density");
    table.set("movement", *model.find("movement"));
    for (const Node& item : model.items) {
      if (table.find(item.key) == nullptr) table.items.push_back(item);
    }
    sheet_.trial = Trial::kOwn;
  }

  void rest_of(const detail::Subject& subject) {
    std::vector<const Property*> rows;
    for (const Property& row : subject.rows()) {
      // One that is written stays in sight, so that it can be taken away.
      const bool applies = !why_inert(row) || sheet_.table.find(row.key) != nullptr;
      if (applies && row.domain.kind != detail::Domain::Kind::kTranslations &&
          std::find(shown_.begin(), shown_.end(), row.key) == shown_.end())
        rows.push_back(&row);
    }
    if (rows.empty() || !out_.fold(join({"fold:", subject.id}), subject_label(subject.id))) return;
    for (const Property* row : rows) {
      std::optional<std::string> note;
      if (const std::optional<Message> reason = why_inert(*row))
        note = tr("This has no effect: {reason}", tr(*reason));
      sheet_.fields.field(*row, {sheet_.table}, note);
    }
  }

  Sheet& sheet_;
  FormBuilder& out_;
  detail::PackFeatures features_;
  std::vector<std::string_view> shown_;
};

}  // namespace

void element_rows(Sheet& sheet) { ElementRows(sheet).run(); }

}  // namespace scree::editor
