#include "editor/workshop/assist.h"

#include <algorithm>

#include "base/annex.h"
#include "base/text.h"
#include "base/toml/edit.h"
#include "base/toml/syntax.h"
#include "editor/workshop/form/guide.h"
#include "pack/properties/table.h"
#include "pack/tags.h"

namespace scree::editor {
namespace {

using detail::KeyPath;
using detail::Property;
using Rows = std::vector<const Property*>;

constexpr std::size_t kMostSuggestions = 200;

bool is_in_word(char c) {
  return ((c | 0x20) >= 'a' && (c | 0x20) <= 'z') || (c >= '0' && c <= '9') || c == '_' || c == ':';
}

bool is_quote(char c) { return c == '"' || c == '\''; }

/// Where the caret is in the document.
struct Caret {
  KeyPath path{};  ///< Of the table that it is in, or of the key whose value it is in.
  bool in_value = false;
  bool in_heading = false;
  bool in_comment = false;
};

/// `value` runs up to the caret.
void follow_value(std::string_view value, Caret& caret) {
  struct Bracket {
    char sign;
    std::size_t depth;
  };
  std::vector<Bracket> open;
  std::size_t key_start = 0;
  for (std::size_t at = 0; at < value.size(); ++at) {
    const char c = value[at];
    if (is_quote(c)) at = detail::skip_string(value, at);
    if (c == '#') at = std::min(value.find('\n', at), value.size());
    caret.in_comment = c == '#' && at == value.size();
    if (c == '[' || c == '{') open.push_back({c, caret.path.size()});
    if (open.empty()) continue;
    if (c == '=') {
      for (std::string& key : detail::split_key(value.substr(key_start, at - key_start)))
        caret.path.push_back(std::move(key));
      caret.in_value = true;
    } else if (c == ']' || c == '}') {
      caret.path.resize(open.back().depth);
      caret.in_value = true;
      open.pop_back();
    } else if ((c == '{' || c == ',') && open.back().sign == '{') {
      caret.path.resize(open.back().depth);
      caret.in_value = false;
      key_start = at + 1;
    }
  }
}

Caret caret_after(std::string_view before) {
  const std::vector<detail::Statement> all = detail::statements_of(before);
  const std::string_view line = before.substr(before.rfind('\n') + 1);
  Caret caret{.in_comment = trimmed(line).starts_with('#')};
  if (all.empty()) return caret;
  const detail::Statement& last = all.back();
  const std::string_view text = before.substr(last.begin);
  const std::string_view value = before.substr(last.value);
  const bool is_open =
      std::count(value.begin(), value.end(), '[') > std::count(value.begin(), value.end(), ']');
  caret.path = last.path;
  if (last.end < before.size() || (before.ends_with('\n') && !is_open)) {
    caret.path.resize(last.depth);
  } else if (last.is_heading()) {
    caret.in_heading = true;
  } else if (text.find('=') == std::string_view::npos) {
    caret.path.pop_back();
  } else {
    caret.in_value = true;
    follow_value(value, caret);
  }
  return caret;
}

Rows pointers_to(detail::Properties rows) {
  Rows pointers;
  for (const Property& row : rows) pointers.push_back(&row);
  return pointers;
}

/// The keys that the table at a path may have, and the row of the last key in that path.
std::pair<Rows, const Property*> rows_at(const KeyPath& path) {
  if (path.size() < 2) return {};
  Rows rows;
  if (path[0] == "elements")
    rows.assign(detail::element_properties().begin(), detail::element_properties().end());
  if (path[0] == "reactions") rows = pointers_to(detail::reaction_properties());
  if (path[0] == "solutions") rows = pointers_to(detail::solution_properties());
  const Property* last = nullptr;
  for (std::size_t i = 2; i < path.size(); ++i) {
    if (last != nullptr && (parse_integer(path[i]) || last->domain.members == nullptr)) continue;
    const auto found = std::find_if(rows.begin(), rows.end(),
                                    [&](const Property* row) { return row->key == path[i]; });
    if (found == rows.end()) return {};
    last = *found;
    rows = last->domain.members != nullptr ? pointers_to(last->domain.members()) : Rows{};
  }
  return {rows, last};
}

std::string help_on(const Property& row) {
  const detail::Domain& domain = row.domain;
  std::string help = tr("{key}: {meaning}", row.key, unmarked(tr(row.meaning)));
  const bool is_amount = domain.kind != detail::Domain::Kind::kFlag &&
                         domain.kind <= detail::Domain::Kind::kTemperature;
  if (!is_amount && *domain.unit.english == '\0') return help;
  std::string most = decimal(domain.most);
  if (*domain.unit.english != '\0') most = tr("{number} {unit}", most, tr(domain.unit));
  return tr("{help}. From {least} to {most}", help, decimal(domain.least), most);
}

std::vector<Suggestion> values_for(const Pack& pack, const Property& row) {
  using Kind = detail::Domain::Kind;
  const Kind kind = row.domain.kind;
  if (kind == Kind::kFlag) return {{"true"}, {"false"}};
  std::vector<Suggestion> all;
  const auto add = [&](std::string_view word, const std::string& detail = {}) {
    all.push_back({detail::toml_string(word), detail});
  };
  for (const std::string_view word : row.domain.choices) add(word);
  const bool takes_tags =
      kind == Kind::kSelectors || kind == Kind::kReactants || kind == Kind::kLegend;
  if (kind == Kind::kProducts) add("same");
  if (takes_tags || kind == Kind::kElement || kind == Kind::kProducts) {
    for (const detail::Element& element : pack.tables().elements)
      add(element.info.id, tr_content(element.info.description));
  }
  if (!takes_tags && kind != Kind::kTags) return all;
  for (const std::string_view tag : detail::known_tags(pack.tables()))
    add(join({takes_tags ? detail::kTagPrefix : "", tag}));
  return all;
}

/// What a suggestion replaces: `before` from `start` on, and `after` up to `end`.
struct Word {
  std::string_view before;
  std::string_view after;
  std::size_t start;
  std::size_t end = 0;

  [[nodiscard]] std::string text() const {
    return join({before.substr(start), after.substr(0, end)});
  }
  [[nodiscard]] char ahead(std::size_t places) const {
    return start >= places ? before[start - places] : ' ';
  }
};

void advise_on_heading(Word& word, Advice& advice) {
  if (word.ahead(1) != '[' || !trimmed(word.after).empty()) return;
  while (word.ahead(1) == '[') --word.start;
  advice.suggestions = {{"[elements."}, {"[[reactions]]"}, {"[[solutions]]"}};
  advice.eager = true;
}

void advise_on_key(const Rows& rows, const Word& word, Advice& advice) {
  const bool has_value = trimmed(word.after.substr(word.end)).starts_with('=');
  for (const Property* row : rows) {
    if (row->key == lower_case(word.text())) advice.help = help_on(*row);
    advice.suggestions.push_back(
        {join({row->key, has_value ? "" : " = "}), unmarked(tr(row->meaning))});
  }
}

void advise_on_value(const Pack& pack, const Property& row, Word& word, Advice& advice) {
  advice.help = help_on(row);
  const bool is_quoted = is_quote(word.ahead(1));
  // That quote closes a word.
  if (is_quoted && is_in_word(word.ahead(2))) return;
  advice.eager |= word.text().empty() && (is_quoted || trimmed(word.before).ends_with('='));
  if (is_quoted && word.end < word.after.size() && is_quote(word.after[word.end])) ++word.end;
  if (is_quoted) --word.start;
  advice.suggestions = values_for(pack, row);
}

/// First what starts with the word, then what holds it, then what speaks of it.
std::vector<Suggestion> best_matches(const std::vector<Suggestion>& all, const std::string& word) {
  constexpr std::size_t kLeastToSearchMeanings = 4;
  std::vector<Suggestion> found;
  for (const int rank : {0, 1, 2}) {
    for (const Suggestion& one : all) {
      const std::size_t at = one.text.find(word, one.text.find_first_not_of("\"["));
      const bool starts = at == one.text.find_first_not_of("\"[");
      const bool is_meant = word.size() >= kLeastToSearchMeanings &&
                            lower_case(one.detail).find(word) != std::string::npos;
      const int own = starts ? 0 : at != std::string::npos ? 1 : is_meant ? 2 : 3;
      if (own == rank && found.size() < kMostSuggestions) found.push_back(one);
    }
  }
  return found;
}

}  // namespace

SCREE_ANNEX(tokens_of) std::vector<Token> tokens_of(std::string_view line) {
  using Kind = Token::Kind;
  const std::string_view bare = trimmed(line);
  const bool is_heading = bare.starts_with('[') && bare.find_first_of(",=") >= bare.find('#');
  std::vector<Token> tokens;
  for (std::size_t at = 0; at < line.size();) {
    const char c = line[at];
    std::size_t end = at + 1;
    Kind kind = Kind::kPlain;
    if (c == '#') {
      kind = Kind::kComment;
      end = line.size();
    } else if (is_heading) {
      kind = Kind::kHeading;
    } else if (is_quote(c)) {
      kind = Kind::kText;
      end = std::min(detail::skip_string(line, at) + 1, line.size());
    } else if (is_in_word(c) || c == '-') {
      while (end < line.size() && (is_in_word(line[end]) || line[end] == '.')) ++end;
      const std::string_view word = line.substr(at, end - at);
      const bool is_value = c <= '9' || word == "true" || word == "false";
      const std::size_t next = line.find_first_not_of(" \t", end);
      if (is_value) kind = Kind::kNumber;
      if (next != std::string_view::npos && line[next] == '=') kind = Kind::kKey;
    }
    if (tokens.empty() || tokens.back().kind != kind) tokens.push_back({kind});
    tokens.back().text += line.substr(at, end - at);
    at = end;
  }
  return tokens;
}

SCREE_ANNEX(advice_at)
Advice advice_at(const Pack& pack, std::string_view before, std::string_view after) {
  const Caret caret = caret_after(before);
  if (caret.in_comment) return {};
  Word word{before, after, before.size()};
  while (word.start > 0 && is_in_word(before[word.start - 1])) --word.start;
  while (word.end < after.size() && is_in_word(after[word.end])) ++word.end;
  const std::string so_far = lower_case(before.substr(word.start));
  const auto [rows, row] = rows_at(caret.path);

  Advice advice{.eager = !so_far.empty() && word.end == 0};
  if (caret.in_heading) {
    advise_on_heading(word, advice);
  } else if (!caret.in_value) {
    advise_on_key(rows, word, advice);
  } else if (row != nullptr) {
    advise_on_value(pack, *row, word, advice);
  }
  advice.suggestions = best_matches(advice.suggestions, so_far);
  advice.before = static_cast<int>(before.size() - word.start);
  advice.after = static_cast<int>(word.end);
  if (advice.suggestions.empty() || advice.suggestions[0].text == word.text()) advice.eager = false;
  return advice;
}

}  // namespace scree::editor
