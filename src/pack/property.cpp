// Reads a value by its row.
#include "pack/property.h"

#include <algorithm>
#include <cmath>

#include "base/suggestion.h"
#include "base/text.h"
#include "pack/tags.h"

namespace scree::detail {
namespace {

std::vector<Value> series_of(Value value) {
  std::vector<Value> items = value.list();
  if (items.empty() || items.size() > kLongestSeries) {
    value.expected(msg("{key} must be a list of 1 to {limit}, not {value}"), kLongestSeries);
  }
  return items;
}

}  // namespace

bool names_tags(const Domain& domain) {
  if (domain.kind != Domain::Kind::kTable) {
    return domain.kind == Domain::Kind::kSelectors || domain.kind == Domain::Kind::kReactants;
  }
  const Properties members = domain.members();
  return std::any_of(members.begin(), members.end(),
                     [](const Property& member) { return names_tags(member.domain); });
}

void read_property(Value table, const Property& row, Destination destination) {
  if (table.failed()) return;
  if (const auto value = table.find(row.key)) {
    row.field.store(*value, row.domain, destination);
  } else if (const char* text = row.by_default.text) {
    const Node written{.kind = Node::Kind::kText, .text = text};
    row.field.store(table.with(written), row.domain, destination);
  } else if (row.by_default.number != 0) {
    const Node written{.kind = Node::Kind::kNumber, .number = row.by_default.number};
    row.field.store(table.with(written), row.domain, destination);
  }
}

void read_table(Value table, Properties rows, Destination destination) {
  std::vector<std::string_view> keys;
  for (const Property& row : rows) keys.push_back(row.key);
  table.allow_only(keys);
  for (const Property& row : rows) read_property(table, row, destination);
  for (const Property& row : rows) {
    if (row.required) table.require(row.key);
  }
}

int read_scalar(Value value, const Domain& domain) {
  switch (domain.kind) {
    case Domain::Kind::kFlag:
      return value.flag() ? 1 : 0;
    case Domain::Kind::kNumber:
      return value.scaled(domain.least, domain.most, domain.scale);
    case Domain::Kind::kChance:
      return static_cast<int>(value.chance());
    case Domain::Kind::kTemperature:
      return static_cast<int>(std::lround(value.celsius() * domain.scale)) -
             static_cast<int>(kAirTemperature) * domain.scale;
    case Domain::Kind::kChoice:
      return value.choice(domain.choices);
    case Domain::Kind::kElement:
      return value.element();
    default:
      return value.integer(static_cast<int>(domain.least), static_cast<int>(domain.most));
  }
}

void read_range(Value value, const Domain& domain, int& shortest, int& longest) {
  const bool may_be_single = domain.kind == Domain::Kind::kIntegerOrRange;
  const auto most = static_cast<int>(domain.most);
  if (may_be_single && value.node().kind != Node::Kind::kArray) {
    shortest = longest = value.integer(0, most);
    return;
  }
  const std::vector<Value> ends = value.tuple(
      2, may_be_single ? msg("{key} must be a number of steps or [shortest, longest], not {value}")
                       : msg("{key} must be [shortest, longest], not {value}"));
  shortest = ends[0].integer(static_cast<int>(domain.least), most);
  longest = ends[1].integer(shortest, most);
}

Reactant read_selector(Value value) {
  const std::string name = lower_case(value.text());
  if (!name.starts_with(kTagPrefix) || name == kTagPrefix) return {.element = value.element()};
  Reactant side{.tag = name.substr(kTagPrefix.size())};
  if (!is_known_tag(value.pack(), side.tag)) {
    value.fail(with_suggestion(tr("no element has the tag {tag}", in_quotes(side.tag)), side.tag,
                               known_tags(value.pack())));
  }
  return side;
}

void assign(std::string& text, Value value, const Domain& domain) {
  text = value.label(static_cast<int>(domain.most));
}

void assign(Color& color, Value value, const Domain& /*domain*/) { color = value.color(); }

void assign(Point& vector, Value value, const Domain& domain) {
  const std::vector<Value> parts =
      value.tuple(2, msg("{key} must be [right, down], in cells a step, not {value}"));
  vector = {parts[0].scaled(domain.least, domain.most, domain.scale),
            parts[1].scaled(domain.least, domain.most, domain.scale)};
}

void assign(std::vector<std::string>& words, Value value, const Domain& domain) {
  const bool tags = domain.kind == Domain::Kind::kTags;
  for (const Value& item : value.list()) {
    const std::string word = item.label(kMaxNameLength);
    words.push_back(tags ? lower_case(word) : word);
  }
  if (const auto most = static_cast<std::size_t>(domain.most); words.size() > most) {
    value.fail(tr("too many {key}: the limit is {limit}", value.node().key, most));
  }
}

void assign(std::vector<int>& numbers, Value value, const Domain& domain) {
  for (const Value& item : series_of(value)) {
    numbers.push_back(item.scaled(domain.least, domain.most, domain.scale));
  }
}

void assign(std::vector<Color>& colors, Value value, const Domain& /*domain*/) {
  for (const Value& item : series_of(value)) colors.push_back(item.color());
}

void assign(std::vector<bool>& selected, Value value, const Domain& domain) {
  const std::vector<Value> selectors = value.list();
  if (const auto most = static_cast<std::size_t>(domain.most); selectors.size() > most) {
    return value.fail(tr("{key} lists too many: the limit is {limit}", value.node().key, most));
  }
  selected.resize(value.pack().elements.size());
  for (const Value& selector : selectors) {
    const Reactant named = read_selector(selector);
    for (std::size_t id = 0; id < selected.size(); ++id) {
      if (takes_part(value.pack(), static_cast<ElementId>(id), named)) selected[id] = true;
    }
  }
}

}  // namespace scree::detail
