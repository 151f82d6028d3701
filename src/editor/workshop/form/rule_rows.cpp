// The grids in which an element's rules are drawn.
#include <algorithm>
#include <array>

#include "base/text.h"
#include "editor/settings.h"
#include "editor/workshop/form/guide.h"
#include "editor/workshop/form/sheet.h"
#include "pack/references.h"

namespace scree::editor {
namespace {

using detail::Node;

constexpr int kSide = detail::kMaxPictureSide;
constexpr int kCells = kSide * kSide;
constexpr std::string_view kFixedMarks = "@.*?!";

std::vector<std::string> rows_of(const Node& picture) {
  std::vector<std::string> rows;
  for (const Node& part : detail::as_list(picture)) {
    bool starts_row = true;
    for (const char mark : lower_case(part.text)) {
      const bool is_space = mark <= ' ';
      if (!is_space && starts_row) rows.emplace_back();
      if (!is_space) rows.back() += mark;
      starts_row = is_space;
    }
  }
  return rows;
}

/// Before and after, filled out to three by three around the cell that is their middle.
std::array<std::string, 2> grids_of(const Node& rule) {
  const std::array pictures{rows_of(member_or_none(rule, "before")),
                            rows_of(member_or_none(rule, "after"))};
  const std::vector<std::string>& before = pictures[0];
  std::size_t own_x = 0;
  std::size_t own_y = 0;
  for (std::size_t y = before.size(); y-- > 0;) {
    if (before[y].find('@') == std::string::npos) continue;
    own_x = before[y].find('@');
    own_y = y;
  }
  const std::size_t left = own_x == 0 && (before.empty() || before[0].size() < kSide) ? 1 : 0;
  const std::size_t top = own_y == 0 && before.size() < kSide ? 1 : 0;
  std::array grids{std::string(kCells, '*'), std::string(kCells, '*')};
  for (const int side : {0, 1}) {
    const std::vector<std::string>& rows = pictures[side];
    for (std::size_t y = 0; y < rows.size() && y + top < kSide; ++y) {
      for (std::size_t x = 0; x < rows[y].size() && x + left < kSide; ++x)
        grids[side][(y + top) * kSide + x + left] = rows[y][x];
    }
  }
  return grids;
}

class RuleRows {
 public:
  explicit RuleRows(Sheet& sheet) : sheet_(sheet), out_(sheet.out), brush_(out_.state().brush) {}

  void run() {
    const detail::Property& row = *find_element_row("rules");
    Node rules{.kind = Node::Kind::kArray};
    if (out_.state().unfinished) sheet_.table.set("rules", out_.state().unfinished->rules);
    if (const Node* written = sheet_.table.find("rules")) {
      for (const Node& rule : detail::as_list(*written)) rules.items.push_back(rule);
    }
    const std::string before = toml_value(rules);
    if (rules.items.empty()) {
      out_.row({}, tr("A rule is two small pictures. Wherever the first fits, the second takes "
                      "its place."));
    }
    for (std::size_t place = 0; place < rules.items.size(); ++place) {
      out_.heading(tr("Rule {number}", place + 1));
      if (one_rule(row, rules.items[place], join({"rule", std::to_string(place), "."}))) continue;
      rules.items.erase(rules.items.begin() + static_cast<std::ptrdiff_t>(place));
      break;
    }
    out_.row();
    if (out_.button("add_rule", {.label = tr("Add a rule"), .icon = "add", .primary = true}))
      rules.items.push_back(starting_table(row));
    if (toml_value(rules) == before) return;
    sheet_.trial = Trial::kOwn;
    if (rules.items.empty()) return sheet_.table.remove("rules");
    sheet_.table.set("rules", std::move(rules));
  }

 private:
  /// Returns whether it stays.
  bool one_rule(const detail::Property& row, Node& rule, const std::string& id) {
    pictures(rule, id);
    brushes(rule, id);
    const FormTable table{rule, "rules.", id};
    for (const std::string_view key : {"chance", "mirrors", "turns"})
      sheet_.fields.field(*find_row(row.domain.members(), key), table, "");
    if (out_.fold(id + "fold", tr("Neighbours and temperature"))) {
      for (const std::string_view key : {"neighbours", "counted", "above", "below"})
        sheet_.fields.field(*find_row(row.domain.members(), key), table);
    }
    out_.row();
    return !out_.button(id + "remove", {.label = tr("Remove this rule"), .icon = "clear"});
  }

  /// Of one of `kFixedMarks`, or of an element or a tag.
  [[nodiscard]] Control look_of(std::string_view brush) const {
    if (brush == "@") return out_.look_of(sheet_.table.key);
    if (brush == ".") return {.label = tr("Empty"), .color = Color{}};
    if (brush == "*") return {.label = tr("Anything")};
    if (brush == "?") return {.label = tr("Not empty (?)")};
    if (brush == "!") return {.label = tr("Not itself (!)")};
    return out_.look_of(brush);
  }

  void brushes(const Node& rule, const std::string& id) {
    std::vector<std::string> all;
    const auto add = [&](const std::string& brush) {
      if (!brush.empty() && std::find(all.begin(), all.end(), brush) == all.end())
        all.push_back(brush);
    };
    for (const char mark : kFixedMarks) add({mark});
    for (const Node& meant : member_or_none(rule, "where").items) add(meant.text);
    add(brush_);
    out_.row(tr("Draw with"));
    for (const std::string& brush : all) {
      Control look = look_of(brush);
      look.checked = brush == brush_;
      if (out_.button(join({id, "brush:", brush}), std::move(look))) brush_ = brush;
    }
    if (const auto other = out_.pick(id + "brush", {.label = tr("Another…")}, Also::kTags))
      brush_ = *other == "empty" ? "." : *other == sheet_.table.key ? "@" : *other;
  }

  [[nodiscard]] Mark cell(const Node& rule, char mark, int position, bool is_after) const {
    const bool is_fixed = kFixedMarks.find(mark) != std::string_view::npos;
    std::string brush{mark};
    if (const Node* meant = member_or_none(rule, "where").find(brush); meant && !is_fixed)
      brush = meant->items.empty() ? meant->text : meant->items[0].text;
    const Control look = look_of(brush);
    return {
        .position = position,
        .label = mark == '*' || mark == '.' || mark == '@' ? "" : std::string{mark},
        .name = tr("Row {row}, column {column}: {content}", position / kSide + 1,
                   position % kSide + 1, mark == '*' && is_after ? tr("No change") : look.label),
        .color = look.color};
  }

  [[nodiscard]] std::string what_is_missing(const Node& rule,
                                            const std::array<std::string, 2>& grids) const {
    const std::optional<FormState::Unfinished>& unfinished = out_.state().unfinished;
    if (!unfinished) return {};
    const auto stays = [](char before, char after) { return after == '*' || after == before; };
    if (grids[0].find('@') == std::string::npos && rule.find("neighbours") == nullptr) {
      return tr("Not in use yet: draw {element} in the first picture, or ask for neighbours.",
                local_name(sheet_.pack, sheet_.number));
    }
    if (std::equal(grids[0].begin(), grids[0].end(), grids[1].begin(), stays))
      return tr("Not in use yet: draw what changes in the second picture.");
    return tr("These changes are not in use yet: {cause}", unfinished->cause);
  }

  void pictures(Node& rule, const std::string& id) {
    std::array<std::string, 2> grids = grids_of(rule);
    out_.row({}, what_is_missing(rule, grids));
    for (const int side : {0, 1}) {
      Control grid{.kind = Control::Kind::kGrid, .label = side == 0 ? tr("Before") : tr("After")};
      for (int position = 0; position < kCells; ++position)
        grid.marks.push_back(cell(rule, grids[side][position], position, side == 1));
      const auto pressed = out_.add(id + (side == 0 ? "before" : "after"), std::move(grid));
      if (!pressed) continue;
      const int position = number_in(*pressed, 0, kCells - 1, 0);
      grids[side][position] = mark_for_brush(rule);
      store(grids, rule);
    }
  }

  /// An element gets a letter in the rule's legend: its initial, if that is free.
  char mark_for_brush(Node& rule) const {
    if (brush_.size() == 1 && kFixedMarks.find(brush_[0]) != std::string_view::npos)
      return brush_[0];
    Node legend = member_or_none(rule, "where");
    for (const Node& meant : legend.items) {
      if (meant.text == brush_ && meant.key.size() == 1) return meant.key[0];
    }
    for (const char letter : brush_.substr(brush_.find(':') + 1) + "abcdefghijklmnopqrstuvwxyz") {
      if (letter < 'a' || letter > 'z' || legend.find(std::string{letter}) != nullptr) continue;
      legend.set(std::string{letter}, detail::text_node(brush_));
      rule.set("where", std::move(legend));
      return letter;
    }
    return '*';
  }

  static void store(const std::array<std::string, 2>& grids, Node& rule) {
    for (const int side : {0, 1}) {
      std::string rows = grids[side];
      rows.insert(std::size_t{2} * kSide, " ").insert(kSide, " ");
      rule.set(side == 0 ? "before" : "after", detail::text_node(rows));
    }
    Node* const legend = rule.find("where");
    if (legend == nullptr) return;
    std::erase_if(legend->items, [&](const Node& meant) {
      return (grids[0] + grids[1]).find(meant.key) == std::string::npos;
    });
    if (legend->items.empty()) rule.remove("where");
  }

  Sheet& sheet_;
  FormBuilder& out_;
  std::string& brush_;
};

}  // namespace

void rule_rows(Sheet& sheet) { RuleRows(sheet).run(); }

}  // namespace scree::editor
