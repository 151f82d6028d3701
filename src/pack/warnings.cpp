#include "pack/warnings.h"

#include <algorithm>
#include <map>

#include "base/text.h"
#include "base/toml/document.h"
#include "pack/tables.h"
#include "scree/limits.h"

namespace scree::detail {
namespace {

/// What holds for the pack as a whole.
struct Surroundings {
  bool anything_burns = false;
  bool has_wind = false;
  bool has_blasts = false;
  bool has_current = false;
};

Surroundings surroundings_of(const PackTables& pack) {
  Surroundings all;
  for (const Element& element : pack.elements) {
    all.anything_burns |= element.burning;
    all.has_wind |= element.drag > 0;
    all.has_blasts |= element.blast > 0;
    // An inverter that is given nothing is a source too.
    all.has_current |= element.supplies_current || (element.gate && element.gate->inverts);
  }
  return all;
}

/// A key that does nothing in some elements.
struct IdleKey {
  std::string_view key;
  bool (*is_idle)(const Element& element, const Surroundings& pack);
  std::string_view reason;
};

using E = const Element&;
using S = const Surroundings&;

bool is(E element, Movement movement) { return element.info.movement == movement; }
bool falls(E element) { return is(element, Movement::kPowder) || is(element, Movement::kLiquid); }

bool catches_fire(E element) { return element.flammability > 0 || element.ignites_at; }

constexpr std::string_view kNoCurrent = R"(nothing in the pack has "supplies_current")";

constexpr IdleKey kIdleKeys[] = {
    {"burns_into", [](E e, S) { return e.burns_into != kEmpty && !catches_fire(e); },
     R"(it has no "flammability" or "ignites_at")"},
    {"flammability", [](E e, S s) { return e.flammability > 0 && !s.anything_burns; },
     R"(nothing in the pack is "burning")"},
    {"extinguishes", [](E e, S s) { return e.extinguishes && !s.anything_burns; },
     R"(nothing in the pack is "burning")"},
    {"decays_into",
     [](E e, S) {
       return e.decays_into != kEmpty && e.max_lifetime == 0 && !e.burning && e.blast == 0;
     },
     R"(it has no "lifetime" or "blast", and is not "burning")"},
    {"emits", [](E e, S) { return e.emits != kEmpty && e.emit_chance == 0; },
     R"(it has no "emit_chance")"},
    {"emit_chance", [](E e, S) { return e.emits == kEmpty && e.emit_chance > 0; },
     R"(it "emits" nothing)"},
    {"dispersion",
     [](E e, S) { return e.dispersion > 0 && !is(e, Movement::kLiquid) && !is(e, Movement::kGas); },
     "only liquids and gases spread"},
    {"max_speed", [](E e, S) { return e.max_speed > 1 && !falls(e); },
     "only powders and liquids fall"},
    {"repose", [](E e, S) { return e.repose != Element{}.repose && !is(e, Movement::kPowder); },
     "only powders pile up"},
    {"floats", [](E e, S) { return e.floats && !is(e, Movement::kPowder); },
     "it applies only to powders"},
    {"levels", [](E e, S) { return e.levels && !is(e, Movement::kLiquid); },
     "only liquids find their level"},
    {"viscosity", [](E e, S) { return e.viscosity > 0 && !is(e, Movement::kLiquid); },
     "it applies only to liquids"},
    {"diffuses", [](E e, S) { return e.diffuses && !is(e, Movement::kGas); },
     "it applies only to gases"},
    {"ignites_at",
     [](E e, S) { return e.ignites_at && e.when_hot && e.when_hot->at < *e.ignites_at; },
     "it turns into something else before it gets that hot"},
    {"when_hot",
     [](E e, S) {
       return e.when_hot && e.holds_temperature && e.temperature.value_or(0) <= e.when_hot->at;
     },
     "it holds its temperature"},
    {"when_cold",
     [](E e, S) {
       return e.when_cold && e.holds_temperature && e.temperature.value_or(0) >= e.when_cold->at;
     },
     "it holds its temperature"},

    {"drag",
     [](E e, S) { return e.drag > 0 && !is(e, Movement::kGas) && !is(e, Movement::kPowder); },
     "the wind carries only gases and powders"},
    {"blows", [](E e, S s) { return e.blows && !s.has_wind; }, R"(nothing in the pack has "drag")"},
    {"strength", [](E e, S) { return e.strength && !is(e, Movement::kNone); },
     "a blast throws what is loose, and breaks only solids"},
    {"strength", [](E e, S s) { return e.strength && is(e, Movement::kNone) && !s.has_blasts; },
     R"(nothing in the pack has a "blast")"},
    {"breaks_into", [](E e, S) { return e.breaks_into != kEmpty && !e.strength; },
     R"(it has no "strength")"},
    {"airborne_burns_into", [](E e, S) { return e.airborne_burns_into && !catches_fire(e); },
     R"(it has no "flammability" or "ignites_at")"},
    {"on_impact", [](E e, S) { return e.on_impact && e.max_speed < 4; },
     R"(its "max_speed" is below 4)"},
    {"thrust", [](E e, S) { return e.thrust > 0 && is(e, Movement::kNone); }, "a solid cannot fly"},
    {"leaves", [](E e, S) { return e.leaves && !e.travels && is(e, Movement::kNone); },
     R"(it has no "travels", and a solid cannot fly)"},
    {"when_powered", [](E e, S s) { return e.when_powered && !s.has_current; }, kNoCurrent},
    {"gate", [](E e, S s) { return e.gate && !s.has_current; }, kNoCurrent},
};

/// The temperatures at which something can exist.
struct Range {
  Temperature coldest = INT32_MAX;
  Temperature hottest = INT32_MIN;

  [[nodiscard]] bool empty() const { return coldest > hottest; }
  void include(Range other) {
    coldest = std::min(coldest, other.coldest);
    hottest = std::max(hottest, other.hottest);
  }
};

Range range_of(E element) {
  const auto units = [](double celsius) {
    return static_cast<Temperature>((celsius - kAirTemperature) * kDegree);
  };
  return {element.when_cold ? element.when_cold->at : units(kMinTemperature),
          element.when_hot ? element.when_hot->at : units(kMaxTemperature)};
}

/// Why a reaction can never fire, or nothing if it can.
std::string obstacle(const Reaction& reaction, const PackTables& pack,
                     const std::map<std::string_view, Range>& tags) {
  // A reaction goes by the hotter of its two cells.
  Range hotter{INT32_MIN, INT32_MIN};
  bool changes = reaction.heat != 0;
  for (const Reactant& side : reaction.sides) {
    const auto tag = tags.find(side.tag);
    if (!side.tag.empty() && tag == tags.end())
      return "no element has the tag " + in_quotes(side.tag);
    const Range range = side.tag.empty() ? range_of(pack.elements[side.element]) : tag->second;
    hotter = {std::max(hotter.coldest, range.coldest), std::max(hotter.hottest, range.hottest)};
    changes |= side.into && (!side.tag.empty() || *side.into != side.element);
  }
  if (reaction.chance == 0) return "its chance is 0";
  if (!changes) return "it changes nothing";
  const Range wanted{reaction.above.value_or(INT32_MIN), reaction.below.value_or(INT32_MAX)};
  if (wanted.empty()) return "its range of temperature is empty";
  if (wanted.coldest > hotter.hottest)
    return "both of its elements change before they get that hot";
  if (wanted.hottest < hotter.coldest)
    return "one of its elements changes before it gets that cold";
  return "";
}

void check_elements(const PackTables& pack, std::vector<Error>& warnings) {
  const Surroundings surroundings = surroundings_of(pack);
  ElementId id = kEmpty;
  for (const Node& table : pack.document->find("elements")->items) {
    const Element& element = pack.elements[++id];
    for (const IdleKey& rule : kIdleKeys) {
      if (!rule.is_idle(element, surroundings)) continue;
      const Node* written = table.find(rule.key);
      warnings.push_back((written != nullptr ? *written : table)
                             .error(in_quotes(rule.key) + " of " + element.info.id +
                                    " can never take effect: " + std::string(rule.reason)));
    }
  }
}

void check_reactions(const PackTables& pack, std::vector<Error>& warnings) {
  std::map<std::string_view, Range> tags;
  for (const Element& element : pack.elements) {
    for (const std::string& tag : element.tags) tags[tag].include(range_of(element));
  }
  const bool has_current = surroundings_of(pack).has_current;
  const Node* written = pack.document->find("reactions");
  for (std::size_t i = 0; i < pack.reactions.size(); ++i) {
    const bool dead = pack.reactions[i].live && !has_current;
    const std::string reason =
        dead ? std::string(kNoCurrent) : obstacle(pack.reactions[i], pack, tags);
    if (reason.empty()) continue;
    const Node& table = written->kind == Node::Kind::kArray ? written->items[i] : *written;
    warnings.push_back(table.error("this reaction can never fire: " + reason));
  }
}

}  // namespace

std::vector<Error> find_warnings(const Pack& pack) {
  std::vector<Error> warnings;
  check_elements(pack.tables(), warnings);
  check_reactions(pack.tables(), warnings);
  return warnings;
}

}  // namespace scree::detail
