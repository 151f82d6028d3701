#include "pack/changes.h"

#include <algorithm>

#include "base/suggestion.h"
#include "base/text.h"
#include "scree/limits.h"

namespace scree::detail {
namespace {

constexpr int kMaxJoules = 20000;
constexpr std::size_t kMaxTags = 16;
constexpr std::size_t kMaxReactions = 4096;
constexpr std::string_view kTagPrefix = "tag:";

constexpr Key<PhaseChange> kPhaseChangeKeys[] = {
    {"at", [](Value v, PhaseChange& c) { c.at = read_temperature(v); }},
    {"into", [](Value v, PhaseChange& c) { c.into = v.element(); }},
    {"latent_heat",
     [](Value v, PhaseChange& c) { c.latent_heat = v.scaled(0, kMaxJoules, kJoule); }},
    {"residue", [](Value v, PhaseChange& c) { c.residue = v.element(); }},
    {"residue_chance", [](Value v, PhaseChange& c) { c.residue_chance = v.chance(); }},
};

void read_products(Value value, Reaction& reaction) {
  const std::vector<Value> names = value.tuple(2, R"(two elements, as in ["steam", "same"])");
  for (std::size_t side = 0; side < 2; ++side) {
    if (lower_case(names[side].text()) != "same") reaction.sides[side].into = names[side].element();
  }
}

constexpr Key<Reaction> kReactionKeys[] = {
    {"between", [](Value, Reaction&) {}},  // Read below, where the whole pack is at hand.
    {"into", read_products},
    {"chance", [](Value v, Reaction& r) { r.chance = v.chance(); }},
    {"above", [](Value v, Reaction& r) { r.above = read_temperature(v); }},
    {"below", [](Value v, Reaction& r) { r.below = read_temperature(v); }},
    {"heat", [](Value v, Reaction& r) { r.heat = v.scaled(-kMaxJoules, kMaxJoules, kJoule); }},
    {"live", [](Value v, Reaction& r) { r.live = v.flag(); }},
};

/// The tags that an element has by its properties alone.
constexpr std::array<std::string_view, 5> kImpliedTags{"powder", "liquid", "gas", "breakable",
                                                       "conductor"};

std::vector<std::string_view> all_tags(const PackTables& tables) {
  std::vector<std::string_view> tags(kImpliedTags.begin(), kImpliedTags.end());
  for (const Element& element : tables.elements) {
    tags.insert(tags.end(), element.tags.begin(), element.tags.end());
  }
  return tags;
}

}  // namespace

Temperature read_temperature(Value value) {
  return value.scaled(kMinTemperature, kMaxTemperature, kDegree) -
         static_cast<int>(kAirTemperature) * kDegree;
}

PhaseChange read_phase_change(Value value) {
  PhaseChange change;
  value.read(kPhaseChangeKeys, change);
  value.require("at");
  value.require("into");
  return change;
}

std::vector<std::string> read_tags(Value value) {
  std::vector<std::string> tags;
  for (const Value& tag : value.list()) tags.push_back(lower_case(tag.label(64)));
  if (tags.size() > kMaxTags) value.fail("too many tags: the limit is " + std::to_string(kMaxTags));
  return tags;
}

void add_implied_tags(Element& element) {
  const Movement movement = element.info.movement;
  const std::array has{movement == Movement::kPowder, movement == Movement::kLiquid,
                       movement == Movement::kGas, element.strength.has_value(),
                       element.conducts_current};
  for (std::size_t i = 0; i < has.size(); ++i) {
    if (has[i]) element.tags.emplace_back(kImpliedTags[i]);
  }
}

Reactant read_reactant(Value value, const PackTables& tables) {
  const std::string name = lower_case(value.text());
  if (!name.starts_with(kTagPrefix) || name == kTagPrefix) return {.element = value.element()};
  Reactant side{.tag = name.substr(kTagPrefix.size())};
  const auto tagged = [&](const Element& element) {
    return std::find(element.tags.begin(), element.tags.end(), side.tag) != element.tags.end();
  };
  if (std::find(kImpliedTags.begin(), kImpliedTags.end(), side.tag) == kImpliedTags.end() &&
      std::none_of(tables.elements.begin(), tables.elements.end(), tagged)) {
    value.fail("no element has the tag " + in_quotes(side.tag) +
               suggestion(side.tag, all_tags(tables)));
  }
  return side;
}

void read_reactions(Value value, PackTables& tables) {
  for (const Value& table : value.list()) {
    if (tables.reactions.size() == kMaxReactions) {
      table.fail("too many reactions: the limit is " + std::to_string(kMaxReactions));
    }
    if (table.failed()) return;
    Reaction& reaction = tables.reactions.emplace_back();
    if (const auto between = table.find("between")) {
      const auto names = between->tuple(2, R"(two elements, as in ["acid", "tag:metal"])");
      reaction.sides = {read_reactant(names[0], tables), read_reactant(names[1], tables)};
    }
    table.read(kReactionKeys, reaction);
    table.require("between");
    table.require("into");
  }
}

}  // namespace scree::detail
