// The only file that includes toml++.

// Some bad input, such as "[~]", breaks what toml++ asserts just before it reports the error. With
// NDEBUG those assertions become assumptions, so they must be neither checked nor assumed.
#undef NDEBUG
#define TOML_ASSERT(expression) static_cast<void>(0)
#define TOML_EXCEPTIONS 0
#define TOML_ENABLE_FORMATTERS 0
#define TOML_MAX_NESTED_VALUES 16
#include <toml++/toml.h>

#include <algorithm>
#include <map>

#include "pack/document.h"
#include "pack/text.h"

namespace scree::detail {
namespace {

constexpr int kMaxKeyParts = 16;
constexpr int kMaxValues = 500'000;
constexpr int kMaxTables = 40'000;

/// Where the string that starts at `at` ends.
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

/// toml++ recurses on the parts of a key, holds over 100 bytes a value and searches a list of all
/// the tables for each new one, so all three are counted before it starts.
Status check_bounds(std::string_view text, const std::string& file) {
  int dots = 0;
  int values = 0;
  int tables = 0;
  for (std::size_t at = 0; at < text.size(); ++at) {
    const char c = text[at];
    if (c == '"' || c == '\'') {
      at = skip_string(text, at);
    } else if (c == '#') {
      at = std::min(text.find('\n', at), text.size()) - 1;
    } else if (c == '.') {
      ++dots;
    } else if (c == '=' || c == ',' || c == '\n') {
      if (c != '\n') ++values;
      if (c == '=') tables += dots;
      dots = 0;
    } else if (c == '[') {
      ++values;
    } else if (c == ']' && text.substr(at + 1, 1) == "]") {
      ++tables;
    } else if (c == ']') {
      tables += dots;
    }
    std::string excess;
    if (dots >= kMaxKeyParts) {
      excess = "nested too deeply: a key may have " + std::to_string(kMaxKeyParts) + " parts";
    } else if (values > kMaxValues) {
      excess = "too many values: the limit is " + std::to_string(kMaxValues);
    } else if (tables > kMaxTables) {
      excess = "too many tables: the limit is " + std::to_string(kMaxTables);
    } else {
      continue;
    }
    return Error{excess, file, 1 + count_line_ends(text.substr(0, at))};
  }
  return Done{};
}

Node convert(toml::node& from, std::string_view key,
             const std::shared_ptr<const std::string>& file) {
  Node node{.key = std::string(key),
            .file = file,
            .line = static_cast<int>(from.source().begin.line),
            .last_line = static_cast<int>(from.source().end.line)};
  if (auto* table = from.as_table()) {
    // toml++ sorts keys by name.
    std::multimap<toml::source_position, Node> written;
    for (auto&& [name, value] : *table) {
      written.emplace(name.source().begin, convert(value, name.str(), file));
    }
    for (auto& [position, item] : written) node.items.push_back(std::move(item));
  } else if (auto* array = from.as_array()) {
    node.kind = Node::Kind::kArray;
    // Each item repeats the key, so a hostile one must not be long.
    for (toml::node& item : *array) node.items.push_back(convert(item, key.substr(0, 64), file));
  } else if (auto* text = from.as_string()) {
    node.kind = Node::Kind::kText;
    node.text = std::move(text->get());
  } else if (const auto* integer = from.as_integer()) {
    node.kind = Node::Kind::kInteger;
    node.integer = integer->get();
    node.number = static_cast<double>(node.integer);
  } else if (const auto* number = from.as_floating_point()) {
    node.kind = Node::Kind::kNumber;
    node.number = number->get();
  } else if (const auto* flag = from.as_boolean()) {
    node.kind = Node::Kind::kFlag;
    node.integer = flag->get() ? 1 : 0;
  } else {
    node.kind = Node::Kind::kDate;
  }
  return node;
}

/// toml++'s message, with advice on the slips that people make most.
std::string explain(const toml::parse_error& error, std::string_view text) {
  const std::string_view cause = error.description();
  if (cause.find("TOML_MAX_NESTED_VALUES") != std::string_view::npos) {
    return "nested too deeply: the limit is " + std::to_string(TOML_MAX_NESTED_VALUES) + " levels";
  }
  for (toml::source_index line = 1; line < error.source().begin.line; ++line) {
    text.remove_prefix(text.find('\n') + 1);
  }
  text = text.substr(0, text.find('\n'));
  const auto holds = [&](std::string_view part) { return text.find(part) != text.npos; };
  const std::size_t value = text.find_first_not_of("= \t", text.find('='));
  const char first = value == text.npos ? ' ' : lower_case(text.substr(value, 1))[0];

  std::string message =
      "not valid TOML: " + printable(cause.substr(cause.starts_with("Error while") ? 6 : 0));
  if (holds("“") || holds("”") || holds("‘") || holds("’")) {
    message += "; use straight quotes, not curly ones";
  } else if (holds("\u00A0")) {
    message += "; this line holds a no-break space";
  } else if (first == '#' || (first >= 'a' && first <= 'z')) {
    message += "; text needs quotes around it";
  }
  return message;
}

}  // namespace

Result<Node> parse_toml(std::string_view bytes, const std::string& file) {
  const Result<std::string> text = decode_text(bytes, file);
  if (!text) return text.error();
  if (const Status bounded = check_bounds(*text, file); !bounded) return bounded.error();
  toml::parse_result parsed = toml::parse(std::string_view(*text));
  if (!parsed) {
    return Error{explain(parsed.error(), *text), file,
                 static_cast<int>(parsed.error().source().begin.line)};
  }
  return convert(parsed.table(), "", std::make_shared<const std::string>(file));
}

}  // namespace scree::detail
