#include "editor/workshop/form/guide.h"

#include <algorithm>

#include "base/annex.h"
#include "base/embedded.h"
#include "base/text.h"
#include "pack/properties/table.h"

namespace scree::editor {
namespace {

SCREE_ANNEX_TABLE constexpr Wording kWordings[] = {
    {"name", msg("Name")},
    {"color", msg("Colour")},
    {"description", msg("Description")},
    {"jitter", msg("Speckle")},
    {"glow", msg("Glow")},
    {"movement", msg("Kind")},
    {.path = "density",
     .label = msg("Weight"),
     .below = msg("lighter than {element}"),
     .same = msg("as heavy as {element}"),
     .above = msg("heavier than {element}")},
    {.path = "viscosity",
     .label = msg("Thickness"),
     .below = msg("runnier than {element}"),
     .above = msg("thicker than {element}")},
    {.path = "repose",
     .label = msg("Slope of a pile"),
     .below = msg("flatter than {element}"),
     .above = msg("steeper than {element}")},
    {.path = "strength",
     .label = msg("Strength"),
     .unset_is_most = true,
     .below = msg("weaker than {element}"),
     .above = msg("stronger than {element}")},
    {"flammability", msg("How easily it catches fire")},
    {.path = "ignites_at", .label = msg("It catches fire by itself at"), .unset_is_most = true},
    {"burns_into", msg("Burning, it becomes")},
    {"blast", msg("Size of the blast")},
    {"lifetime", msg("How long it lasts"), msg("for ever")},
    {"decays_into", msg("In the end, it becomes")},
    {"emit_chance", msg("How often it gives something off")},
    {"emits", msg("What it gives off")},
    {"temperature", msg("Its temperature at first")},
    {"when_hot", msg("Heat melts or boils it")},
    {.path = "when_hot.at",
     .label = msg("Above this temperature"),
     .below = msg("colder than for {element}"),
     .above = msg("hotter than for {element}")},
    {"when_hot.into", msg("It then becomes")},
    {"when_cold", msg("Cold freezes or condenses it")},
    {.path = "when_cold.at",
     .label = msg("Below this temperature"),
     .below = msg("colder than for {element}"),
     .above = msg("hotter than for {element}")},
    {"when_cold.into", msg("It then becomes")},
    {"creature", msg("It is an animal")},
    {"creature.gait", msg("How it gets about")},
    {.path = "creature.speed",
     .label = msg("Speed"),
     .below = msg("slower than {element}"),
     .above = msg("faster than {element}")},
    {"creature.through", msg("It swims, burrows or slips through")},
    {"creature.eats", msg("It eats")},
    {"creature.fears", msg("It flees from")},
    {"reactions.chance", msg("How readily")},
    {"rules.chance", msg("How readily")},
    {"rules.mirrors", msg("Also flipped left to right")},
    {"rules.turns", msg("Also turned any way")},
    {"rules.above", msg("Only above this temperature")},
    {"rules.below", msg("Only below this temperature")},
    {"rules.neighbours", msg("Only with so many neighbours")},
    {"rules.counted", msg("Neighbours that count")},
};

struct Label {
  std::string_view id;
  Message words;
};

SCREE_ANNEX_TABLE constexpr Label kChoiceLabels[] = {
    {"powder", msg("Powder")},     {"liquid", msg("Liquid")}, {"gas", msg("Gas")},
    {"solid", msg("Solid")},       {"blank", msg("Blank")},   {"explosive", msg("Explosive")},
    {"creature", msg("Creature")}, {"walk", msg("Walks")},    {"hop", msg("Hops")},
    {"crawl", msg("Crawls")},      {"fly", msg("Flies")},     {"swim", msg("Swims")},
    {"burrow", msg("Burrows")},
};

SCREE_ANNEX_TABLE constexpr Label kSubjectLabels[] = {
    {"appearance", msg("Appearance")},
    {"movement", msg("Movement")},
    {"solids", msg("As a solid")},
    {"fire", msg("Fire")},
    {"heat", msg("Heat")},
    {"air", msg("Air and wind")},
    {"gases", msg("Gases and pressure")},
    {"chemistry", msg("Chemistry")},
    {"blasts", msg("Blasts")},
    {"electricity", msg("Electricity")},
    {"circuits", msg("Real circuits")},
    {"light", msg("Light")},
    {"nuclear", msg("Nuclear")},
    {"machines", msg("Machines")},
    {"life", msg("Travelling and copying")},
    {"creatures", msg("As an animal")},
    {"plants", msg("As a plant")},
    {"tags", msg("Families")},
};

/// "max_speed" is "Max speed".
std::string as_words(std::string_view key) {
  std::string words(key);
  std::replace(words.begin(), words.end(), '_', ' ');
  if (!words.empty() && words[0] >= 'a' && words[0] <= 'z') words[0] += 'A' - 'a';
  return words;
}

std::string label_in(std::span<const Label> labels, std::string_view id) {
  for (const Label& label : labels) {
    if (label.id == id) return tr(label.words);
  }
  return as_words(id);
}

}  // namespace

const detail::Node& guide(std::string_view part) {
  static const detail::Node kGuide = *detail::parse_toml(detail::embedded_workshop()[0].text, "");
  return detail::member_or_none(kGuide, part);
}

const Wording& wording_of(std::string_view path) {
  SCREE_ANNEX_TABLE static constexpr Wording kPlain{};
  for (const Wording& wording : kWordings) {
    if (wording.path == path) return wording;
  }
  return kPlain;
}

std::string label_of(std::string_view path) {
  const Wording& wording = wording_of(path);
  return wording.path.empty() ? as_words(path.substr(path.rfind('.') + 1)) : tr(wording.label);
}

std::string choice_label(std::string_view word) { return label_in(kChoiceLabels, word); }

std::string subject_label(std::string_view subject) { return label_in(kSubjectLabels, subject); }

std::string unmarked(std::string_view markdown) {
  std::string text(markdown);
  std::erase(text, '`');
  for (std::size_t at = 0; (at = text.find("](")) != std::string::npos;) {
    text.erase(at, text.find(')', at) - at + 1);
    if (const std::size_t open = text.rfind('[', at); open != std::string::npos)
      text.erase(open, 1);
  }
  return text;
}

const detail::Property* find_row(detail::Properties rows, std::string_view key) {
  for (const detail::Property& row : rows) {
    if (row.key == key) return &row;
  }
  return nullptr;
}

const detail::Property* find_element_row(std::string_view key) {
  for (const detail::Property* row : detail::element_properties()) {
    if (row->key == key) return row;
  }
  return nullptr;
}

}  // namespace scree::editor
