#include "pack/value.h"

#include <algorithm>
#include <cmath>

#include "base/catalogue.h"
#include "base/suggestion.h"
#include "base/text.h"
#include "scree/limits.h"

namespace scree::detail {
namespace {

using Kind = Node::Kind;

constexpr double kAbsoluteZero = -273.15;
constexpr std::size_t kMostWarnings = 100;

bool is_between(const Node& node, double least, double most) {
  return (node.kind == Kind::kInteger || node.kind == Kind::kNumber) && node.number >= least &&
         node.number <= most;
}

/// Advice on a colour whose parts run from 0 to 1, as in a shader, or else nothing.
std::string advice_on_fractions(const std::vector<Value>& parts) {
  long bytes[3] = {};
  for (std::size_t i = 0; i < 3; ++i) {
    if (!is_between(parts[i].node(), 0, 1)) return {};
    bytes[i] = std::lround(parts[i].node().number * 255);
  }
  if (bytes[0] + bytes[1] + bytes[2] == 0) return {};
  return tr(
      "the parts of a colour run from 0 to 255, not to 1; did you mean [{red}, {green}, {blue}]?",
      bytes[0], bytes[1], bytes[2]);
}

}  // namespace

void Value::fail(std::string message, int line) const {
  if (failed()) return;
  context_->error = node_->error(std::move(message));
  if (line > 0) context_->error->line = line;
}

void Value::warn(std::string message, int line) const {
  if (context_->warnings.size() == kMostWarnings) return;
  context_->warnings.push_back(node_->error(std::move(message)));
  if (line > 0) context_->warnings.back().line = line;
}

std::string Value::shown() const {
  switch (node_->kind) {
    case Kind::kTable:
      return tr("a table");
    case Kind::kArray:
      return tr("a list of {length}", node_->items.size());
    case Kind::kText:
      return tr("the text {text}", in_quotes(node_->text));
    case Kind::kInteger:
      return std::to_string(node_->integer);
    case Kind::kNumber:
      return decimal(node_->number);
    case Kind::kFlag:
      return node_->integer != 0 ? "true" : "false";
    case Kind::kDate:
      break;
  }
  return tr("a date");
}

bool Value::flag() const {
  if (node_->kind != Kind::kFlag) expected(msg("{key} must be true or false, not {value}"));
  return node_->integer != 0;
}

int Value::integer(int least, int most) const {
  if (is_between(*node_, least, most) && node_->number == std::floor(node_->number)) {
    return static_cast<int>(node_->number);
  }
  expected(msg("{key} must be a whole number from {least} to {most}, not {value}"), least, most);
  return least;
}

double Value::number(double least, double most) const {
  if (is_between(*node_, least, most)) return node_->number;
  expected(msg("{key} must be a number from {least} to {most}, not {value}"), decimal(least),
           decimal(most));
  return least;
}

int Value::scaled(double least, double most, int scale) const {
  return static_cast<int>(std::lround(number(least, most) * scale));
}

double Value::celsius() const {
  if (is_between(*node_, kAbsoluteZero, kMinTemperature)) return kMinTemperature;
  return number(kMinTemperature, kMaxTemperature);
}

Chance Value::chance() const {
  const auto rounded = static_cast<Chance>(scaled(0, 1, kCertain));
  return node_->number > 0 ? std::max<Chance>(rounded, 1) : 0;
}

std::string_view Value::text() const {
  if (node_->kind != Kind::kText) expected(msg("{key} must be text in quotes, not {value}"));
  return node_->text;
}

std::string Value::label(int most_characters) const {
  if (first_characters(text(), most_characters) == text()) return printable(text());
  expected(msg("{key} must be at most {limit} characters long, not {value}"), most_characters);
  return {};
}

Color Value::color() const {
  const Message shape =
      msg(R"({key} must be a colour such as "#3c2d1e" or [60, 45, 30], not {value})");
  if (node_->kind == Kind::kArray) {
    const std::vector<Value> parts = tuple(3, shape);
    if (const std::string advice = advice_on_fractions(parts); !advice.empty()) {
      const auto whole = [](const Value& part) { return std::fmod(part.node().number, 1) == 0; };
      if (!std::all_of(parts.begin(), parts.end(), whole)) fail(advice);
      warn(advice);
    }
    const auto part = [&](int i) { return static_cast<std::uint8_t>(parts[i].integer(0, 255)); };
    return {part(0), part(1), part(2)};
  }
  const std::optional<Color> color = parse_hex_color(node_->text);
  if (!color) expected(shape);
  return color.value_or(Color{});
}

int Value::choice(std::span<const std::string_view> words) const {
  const auto found = std::find(words.begin(), words.end(), lower_case(text()));
  if (found != words.end()) return static_cast<int>(found - words.begin());
  fail(with_suggestion(tr("unknown {key} {word}", node_->key, in_quotes(text())), text(), words));
  return 0;
}

ElementId Value::element() const {
  const std::string_view id = text();
  if (failed()) return kEmpty;
  if (const auto found = find_named(*context_->pack, id, context_->loosest_name)) return *found;
  fail(unknown_element(*context_->pack, id));
  return kEmpty;
}

std::vector<Value> Value::items() const {
  std::vector<Value> values;
  values.reserve(node_->items.size());
  for (const Node& item : node_->items) values.emplace_back(item, *context_);
  return values;
}

std::vector<Value> Value::list() const {
  return node_->kind == Kind::kArray ? items() : std::vector<Value>{*this};
}

std::vector<Value> Value::tuple(std::size_t count, Message otherwise) const {
  if (node_->kind == Kind::kArray && node_->items.size() == count) return items();
  expected(otherwise);
  std::vector<Value> stand_ins(count, *this);
  return stand_ins;
}

std::vector<Value> Value::members() const {
  if (node_->kind == Kind::kTable) return items();
  expected(msg("{key} must be a table, not {value}"));
  return {};
}

std::optional<Value> Value::find(std::string_view key) const {
  const Node* found = node_->kind == Kind::kTable ? node_->find(key) : nullptr;
  if (found == nullptr) return std::nullopt;
  return Value(*found, *context_);
}

void Value::require(std::string_view key) const {
  if (!find(key)) fail(tr("{table} needs the key {key}", in_quotes(node_->key), in_quotes(key)));
}

void Value::allow_only(std::span<const std::string_view> keys) const {
  for (const Value& member : members()) {
    const std::string& key = member.node().key;
    if (failed() || std::find(keys.begin(), keys.end(), key) != keys.end()) continue;
    const Message problem =
        node_->key.empty() ? msg("unknown key {key}") : msg("unknown key {key} in {table}");
    member.fail(with_suggestion(tr(problem, in_quotes(key), in_quotes(node_->key)), key, keys));
  }
}

}  // namespace scree::detail
