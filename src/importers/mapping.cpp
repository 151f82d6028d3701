#include "importers/mapping.h"

#include <algorithm>

#include "base/text.h"
#include "pack/value.h"

namespace scree::importers {
namespace {

using detail::Key;
using detail::Value;

std::vector<std::string> read_names(Value value) {
  std::vector<std::string> names;
  for (const Value& name : value.list()) names.emplace_back(name.text());
  return names;
}

constexpr Key<MappingRule> kRuleKeys[] = {
    {"to", [](Value v, MappingRule& r) { r.choices = read_names(v); }},
    {"color", [](Value v, MappingRule& r) { r.color = v.color(); }},
};

void read_rules(Value value, Mapping& mapping) {
  for (const Value& entry : value.members()) {
    MappingRule& rule = mapping.rules.emplace_back(MappingRule{entry.node().key});
    if (entry.node().kind == detail::Node::Kind::kTable) {
      entry.read(kRuleKeys, rule);
    } else {
      rule.choices = read_names(entry);
    }
  }
}

constexpr Key<Mapping> kMappingKeys[] = {
    {"game", [](Value v, Mapping& m) { m.game = v.text(); }},
    {"same_names", [](Value v, Mapping& m) { m.same_names = v.flag(); }},
    {"false_friends", [](Value v, Mapping& m) { m.false_friends = read_names(v); }},
    {"heatproof", [](Value v, Mapping& m) { m.heatproof = read_names(v); }},
    {"elements", read_rules},
    {"families", read_rules},
};

bool matches(std::string_view pattern, std::string_view identifier) {
  if (pattern.starts_with('*')) return identifier.ends_with(pattern.substr(1));
  if (pattern.ends_with('*')) return identifier.starts_with(pattern.substr(0, pattern.size() - 1));
  return pattern == identifier;
}

}  // namespace

Result<Mapping> load_mapping(std::string_view name) {
  for (const detail::EmbeddedFile& file : detail::embedded_mappings()) {
    if (file.name != name) continue;
    const Result<detail::Node> document = detail::parse_toml(file.text, std::string(file.path));
    if (!document) return document.error();
    detail::ReadContext context;
    Mapping mapping;
    Value(*document, context).read(kMappingKeys, mapping);
    if (context.error) return *context.error;
    return mapping;
  }
  return Error{"there is no mapping called " + in_quotes(name)};
}

Counterpart find_counterpart(const Mapping& mapping, const Pack& pack,
                             std::string_view identifier) {
  const bool misleads =
      std::count(mapping.false_friends.begin(), mapping.false_friends.end(), identifier) > 0;
  if (mapping.same_names && !misleads && !identifier.starts_with(kStandIn)) {
    if (const auto same = pack.find(identifier); same && *same != kEmpty) return {same};
  }
  for (const MappingRule& rule : mapping.rules) {
    if (!matches(rule.pattern, identifier)) continue;
    for (const std::string& choice : rule.choices) {
      if (choice == kStandIn) break;
      if (const auto element = pack.find(choice)) return {element, rule.color};
    }
    return {.color = rule.color};
  }
  return {};
}

}  // namespace scree::importers
