#include "base/toml/syntax.h"

#include <algorithm>
#include <initializer_list>
#include <string>

#include "base/text.h"

namespace scree::detail {
namespace {

bool holds_any(std::string_view text, std::initializer_list<std::string_view> parts) {
  return std::any_of(parts.begin(), parts.end(),
                     [&](std::string_view part) { return text.find(part) != text.npos; });
}

/// What is left of a line without spaces, with each string as a quote and each number as 0.
std::string outline_of(std::string_view line) {
  std::string outline;
  for (std::size_t at = 0; at < line.size(); ++at) {
    char c = line[at];
    if (c == '"' || c == '\'') at = skip_string(line, at);
    if (c >= '0' && c <= '9') c = '0';
    if (c == ' ' || c == '\t' || (c == '0' && outline.ends_with('0'))) continue;
    outline += c;
    if (c == '#') break;
  }
  return outline;
}

/// Whether some value is a word for yes or no, but not TOML's.
bool has_misspelt_flag(std::string_view outline) {
  take_until(outline, '=');
  while (!outline.empty()) {
    const std::string_view value = take_until(outline, '=');
    const std::string_view word = value.substr(0, value.find_first_of(",}#"));
    for (const std::string_view flag : {"true", "false", "yes", "no", "on", "off"}) {
      if (lower_case(word) == flag && word != "true" && word != "false") return true;
    }
  }
  return false;
}

}  // namespace

std::size_t skip_string(std::string_view text, std::size_t at) {
  const char quote = text[at];
  const std::string triple(3, quote);
  const bool multi_line = text.substr(at, 3) == triple;
  for (at += multi_line ? 3 : 1; at < text.size(); ++at) {
    if (text[at] == '\\' && quote == '"') {
      ++at;
    } else if (!multi_line && (text[at] == quote || text[at] == '\n')) {
      return at;
    } else if (text[at] == quote && text.substr(at, 3) == triple) {
      // Up to two more quotes are still the string's own.
      return std::min({text.find_first_not_of(quote, at), at + 5, text.size()}) - 1;
    }
  }
  return text.size();
}

std::map<int, int> joined_lines(std::string_view text) {
  std::map<int, int> joined;
  int line = 1;
  for (std::size_t at = 0; at < text.size(); ++at) {
    if (text[at] == '#') at = std::min(text.find('\n', at), text.size()) - 1;
    const char c = text[at];
    if (c == '\n') ++line;
    if (c != '"' && c != '\'') continue;
    const std::size_t end = skip_string(text, at);
    const int first = line;
    for (std::string_view rest = text.substr(at, end - at); rest.find('\n') != rest.npos; ++line) {
      const std::string_view row = trimmed(take_until(rest, '\n'));
      const std::size_t backslashes = row.size() - (row.find_last_not_of('\\') + 1);
      // A backslash just after the opening quotes is a habit from other languages, and harmless.
      if (c == '"' && backslashes % 2 == 1 && row != R"("""\)") joined.emplace(first, line);
    }
    at = end;
  }
  return joined;
}

Message syntax_advice(std::string_view line, std::string_view cause) {
  const std::string outline = outline_of(line);
  if (outline.starts_with("```")) {
    return msg("not valid TOML: {cause}; take out the lines of backticks around the text");
  }
  if (holds_any(line, {"\\"}) && holds_any(cause, {"string", "escape", "unicode"})) {
    return msg(
        "not valid TOML: {cause}; between double quotes a backslash starts an escape, so put a "
        "Windows path or a map between single quotes");
  }
  if (holds_any(holds_any(cause, {"string"}) ? line : outline, {"“", "”", "„", "‘", "’", "«"})) {
    return msg("not valid TOML: {cause}; use straight quotes, not curly ones");
  }
  if (holds_any(outline, {"\u00A0"})) {
    return msg("not valid TOML: {cause}; this line holds a no-break space");
  }
  if (holds_any(outline, {"−", "–", "—", "‐", "‑"})) {
    return msg("not valid TOML: {cause}; use the keyboard's -, not a typographic minus or dash");
  }
  if (holds_any(outline, {"0%"})) {
    return msg(
        R"(not valid TOML: {cause}; a share of the world needs quotes, as in "50%", and a chance )"
        "is a number such as 0.5");
  }
  if (has_misspelt_flag(outline)) {
    return msg("not valid TOML: {cause}; write true or false, in lower case");
  }
  if (holds_any(outline, {"=0,0", "=-0,0", "=.0", "=-.0", "[.0", ",.0"})) {
    return msg(
        "not valid TOML: {cause}; write a number as 0.5 or 1500, and a list in square brackets");
  }
  const std::size_t equals = outline.find('=');
  const char first = equals == outline.npos ? ' ' : lower_case(outline)[equals + 1];
  if (first == '#' || (first >= 'a' && first <= 'z')) {
    return msg("not valid TOML: {cause}; text needs quotes around it");
  }
  return msg("not valid TOML: {cause}");
}

}  // namespace scree::detail
