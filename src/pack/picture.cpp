#include "pack/picture.h"

#include <algorithm>

#include "base/annex.h"
#include "base/text.h"
#include "pack/properties/table.h"

namespace scree::detail {
namespace {

constexpr char kOwnMark = '@';
constexpr char kAnyMark = '*';
constexpr char kMatterMark = '?';
constexpr char kOtherMark = '!';

bool is_legend_mark(char mark) {
  return (mark >= 'a' && mark <= 'z') || (mark >= '0' && mark <= '9');
}

std::string marks_of(const std::vector<std::string>& rows) {
  std::string marks;
  for (const std::string& row : rows) marks += row;
  return marks;
}

class Interpreter {
 public:
  Interpreter(Value table, ElementId owner, LocalRule& rule)
      : table_(table),
        owner_(owner),
        rule_(rule),
        before_(marks_of(rule.before)),
        after_(marks_of(rule.after)) {}

  void run() {
    const auto width = static_cast<int>(rule_.before[0].size());
    const auto height = static_cast<int>(rule_.before.size());
    if (std::ssize(rule_.after) != height || std::ssize(rule_.after[0]) != width)
      return fail("after", tr(R"("after" must be of the same size as "before")"));
    if (rule_.counted.empty()) rule_.counted = selection_of(kOwnMark, "before");
    const std::size_t own = before_.find(kOwnMark);
    const bool needs_own_beside =
        rule_.counted == selection_of(kOwnMark, "before") && !rule_.neighbours.empty() &&
        std::find(rule_.neighbours.begin(), rule_.neighbours.end(), 0) == rule_.neighbours.end();
    // A rule that could act without its element would cost every world that lacks it.
    if (own == std::string::npos && !needs_own_beside) {
      return fail(
          "before",
          tr(R"(a rule needs its own element: put @ in "before", or ask for 1 or more of it as "neighbours")"));
    }
    const int first = own == std::string::npos ? 0 : static_cast<int>(own);
    const Point middle{width == kMaxPictureSide ? 1 : first % width,
                       height == kMaxPictureSide ? 1 : first / width};
    for (int i = 0; i < width * height; ++i) {
      rule_.cells.push_back({.at = {i % width - middle.x, i / width - middle.y},
                             .wanted = selection_of(before_[i], "before"),
                             .changes = after_[i] != kAnyMark && after_[i] != before_[i]});
      RuleCell& cell = rule_.cells.back();
      cell.may_be_edge = !cell.changes && (before_[i] == kAnyMark || before_[i] == kMatterMark ||
                                           before_[i] == kOtherMark);
    }
    std::string unclaimed = before_;
    for (std::size_t i = 0; i < before_.size(); ++i) {
      if (!rule_.cells[i].changes) unclaimed[i] = kAnyMark;
    }
    if (std::none_of(rule_.cells.begin(), rule_.cells.end(),
                     [](const RuleCell& cell) { return cell.changes; }))
      return fail("after", tr(R"("after" is no different from "before")"));
    for (std::size_t i = 0; i < before_.size(); ++i) {
      if (rule_.cells[i].changes) find_source(rule_.cells[i], after_[i], unclaimed);
    }
  }

 private:
  void fail(std::string_view key, std::string message) const {
    table_.find(key).value_or(table_).fail(std::move(message));
  }

  [[nodiscard]] Selection selection_of(char mark, std::string_view key) const {
    if (mark == kAnyMark) return {};
    for (const auto& [letter, selection] : rule_.legend) {
      if (letter == mark) return selection;
    }
    if (is_legend_mark(mark))
      fail(key,
           tr(R"(say what {mark} stands for, as in where.{mark} = "water")", std::string(1, mark)));
    const bool all_but = mark == kMatterMark || mark == kOtherMark;
    Selection selection(table_.pack().elements.size(), all_but);
    selection[mark == kOwnMark || mark == kOtherMark ? owner_ : kEmpty] = !all_but;
    return selection;
  }

  /// A mark that has left one place for another has moved, with its heat and its tint.
  void find_source(RuleCell& cell, char mark, std::string& unclaimed) const {
    if (const std::size_t left = unclaimed.find(mark); left != std::string::npos) {
      unclaimed[left] = kAnyMark;
      cell.source = static_cast<int>(left);
      cell.moves = true;
    } else if (const std::size_t like = before_.find(mark); like != std::string::npos) {
      cell.source = static_cast<int>(like);
    } else if (const Selection some = selection_of(mark, "after");
               std::count(some.begin(), some.end(), true) == 1) {
      cell.made = static_cast<ElementId>(std::find(some.begin(), some.end(), true) - some.begin());
    } else {
      fail("after", tr(R"({mark} could be several elements, so it must be in "before" too)",
                       std::string(1, mark)));
    }
  }

  Value table_;
  ElementId owner_;
  LocalRule& rule_;
  std::string before_;
  std::string after_;
};

}  // namespace

SCREE_ANNEX(read_picture) std::vector<std::string> read_picture(Value value) {
  std::vector<std::string> rows;
  bool is_sound = true;
  for (const Value& item : value.list()) {
    bool starts_row = true;
    for (const char mark : lower_case(item.text())) {
      const bool is_space = std::string_view(" \t\r\n").find(mark) != std::string_view::npos;
      if (!is_space && starts_row) rows.emplace_back();
      starts_row = is_space;
      if (is_space) continue;
      rows.back() += mark;
      is_sound = is_sound && (is_legend_mark(mark) ||
                              std::string_view("@.*?!").find(mark) != std::string_view::npos);
    }
  }
  const auto is_odd = [&](const std::string& row) {
    return row.size() != rows[0].size() || row.size() > kMaxPictureSide;
  };
  if (!is_sound) {
    value.expected(msg("{key} may hold only @ . * ? !, letters and digits, not {value}"));
  } else if (rows.empty() || rows.size() > kMaxPictureSide ||
             std::any_of(rows.begin(), rows.end(), is_odd)) {
    value.expected(msg("{key} must be 1 to 3 rows, all of the same 1 to 3 marks, not {value}"));
  }
  return rows;
}

SCREE_ANNEX(read_legend) std::vector<std::pair<char, Selection>> read_legend(Value table) {
  std::vector<std::pair<char, Selection>> legend;
  for (const Value& entry : table.members()) {
    const std::string& mark = entry.node().key;
    if (mark.size() != 1 || !is_legend_mark(mark[0])) {
      entry.fail(tr("{mark} cannot be a mark: use one letter or digit", in_quotes(mark)));
      break;
    }
    assign(legend.emplace_back(mark[0], Selection{}).second, entry, kSomeElements);
  }
  return legend;
}

SCREE_ANNEX(interpret_pictures)
void interpret_pictures(Value table, ElementId owner, LocalRule& rule) {
  if (!table.failed()) Interpreter(table, owner, rule).run();
}

}  // namespace scree::detail
