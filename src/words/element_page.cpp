// The sentences on an element's own properties are in their rows. Those on reactions are here.
#include "words/element_page.h"

#include <array>
#include <cmath>
#include <utility>

#include "base/catalogue.h"
#include "base/languages.h"
#include "base/text.h"
#include "pack/properties/table.h"
#include "scree/limits.h"

namespace scree::detail {
namespace {

constexpr std::size_t kMostNames = 8;

enum FactGroup : std::uint8_t { kBehaviour, kTurnsInto, kReactsWith, kComesFrom };

struct FactHeading {
  const char* id;
  Message text;
};

constexpr std::array<FactHeading, 4> kFactHeadings{{
    {"behaviour", msg("Behaviour")},
    {"turns_into", msg("Turns into")},
    {"reacts_with", msg("Reacts with")},
    {"comes_from", msg("Comes from")},
}};

enum class Conjunction : std::uint8_t { kAnd, kOr };

/// "a, b and c", cut short if it is long.
std::string listed(const std::vector<std::string>& names, Conjunction conjunction) {
  if (names.size() < 2) return names.empty() ? "" : names.front();
  const std::size_t before_last = std::min(names.size() - 1, kMostNames);
  std::string list = names.front();
  for (std::size_t i = 1; i < before_last; ++i) list = tr("{list}, {next}", list, names[i]);
  const std::size_t rest = names.size() - before_last;
  if (conjunction == Conjunction::kAnd) {
    return rest == 1 ? tr("{list} and {last}", list, names.back())
                     : tr_plural("{list} and {count} more", "{list} and {count} more", rest, list);
  }
  return rest == 1 ? tr("{list} or {last}", list, names.back())
                   : tr_plural("{list} or {count} more", "{list} or {count} more", rest, list);
}

/// When a reaction fires: by which of the two must carry current, then by its limits.
constexpr Message kReactionConditions[3][4] = {
    {msg("{elements}"), msg("{elements} above {least}"), msg("{elements} below {most}"),
     msg("{elements} above {least} and below {most}")},
    {msg("{elements}, while this carries current"),
     msg("{elements}, while this carries current above {least}"),
     msg("{elements}, while this carries current below {most}"),
     msg("{elements}, while this carries current above {least} and below {most}")},
    {msg("{elements} that carries current"), msg("{elements} that carries current above {least}"),
     msg("{elements} that carries current below {most}"),
     msg("{elements} that carries current above {least} and below {most}")},
};

class PageWriter final : public Page {
 public:
  PageWriter(const Pack& pack, ElementId id, Degrees degrees)
      : whole_(pack), pack_(pack.tables()), id_(id), degrees_(degrees) {}

  std::vector<Fact> write() && {
    for (const Property* row : element_properties()) {
      if (row->describe != nullptr) row->describe(pack_.elements[id_], *this);
      if (row->origin.makes != nullptr) describe(row->origin);
    }
    for (const Solution& solution : pack_.solutions) describe(solution);
    // Its own come before those of its families.
    for (const bool own : {true, false}) {
      for (const Reaction& reaction : pack_.reactions) {
        if (own != (reaction.sides[0].element == id_ || reaction.sides[1].element == id_)) continue;
        describe_as_reactant(reaction);
        describe_as_product(reaction);
      }
    }
    std::vector<Fact> facts;
    for (std::size_t group = 0; group < sentences_.size(); ++group) {
      for (std::string& sentence : sentences_[group]) {
        // It may start with an element's name.
        if (sentence[0] >= 'a' && sentence[0] <= 'z') sentence[0] ^= 0x20;
        facts.push_back(
            {kFactHeadings[group].id, tr(kFactHeadings[group].text), std::move(sentence)});
      }
    }
    return facts;
  }

  void does(std::string sentence) override { say(kBehaviour, std::move(sentence)); }
  void turns(std::string sentence) override { say(kTurnsInto, std::move(sentence)); }
  void does_first(std::string sentence) override {
    sentences_[kBehaviour].insert(sentences_[kBehaviour].begin(), std::move(sentence));
  }

  [[nodiscard]] std::string name(ElementId element) const override {
    if (element == kEmpty) return tr("nothing");
    std::string text = local_name(whole_, element);
    if (current_language().keeps_capitals) return text;
    // In mid-sentence "Sand" is "sand", but "TNT" stays.
    const std::string lower = lower_case(text);
    return text.empty() || lower.substr(1) == text.substr(1) ? lower : text;
  }

  [[nodiscard]] std::string names_where(const Test& test) const override {
    return listed(find_names(test), Conjunction::kAnd);
  }

  [[nodiscard]] std::string figure(double number, double parts) const override {
    return local_number(number, parts);
  }

  [[nodiscard]] std::string degrees(Temperature temperature) const override {
    return temperature_text(kAirTemperature + static_cast<double>(temperature) / kDegree, degrees_,
                            10);
  }

  [[nodiscard]] std::string percent(Chance chance) const override {
    const double share = 100.0 * chance / kCertain;
    return tr("{number}%", figure(share, share < 0.1 ? 1000 : share < 1 ? 100 : 10));
  }

 private:
  void say(FactGroup group, std::string sentence) {
    sentences_[group].push_back(std::move(sentence));
  }

  [[nodiscard]] std::vector<std::string> find_names(const Test& test) const {
    std::vector<std::string> names;
    for (std::size_t i = 0; i < pack_.elements.size(); ++i) {
      const auto other = static_cast<ElementId>(i);
      if (test(other, pack_.elements[i]))
        names.push_back(other == kEmpty ? tr("air") : name(other));
    }
    return names;
  }

  void describe(const Origin& origin) {
    const std::string makers =
        names_where([&](ElementId, const Element& maker) { return origin.makes(maker, id_); });
    if (!makers.empty()) say(kComesFrom, tr(origin.sentence, makers));
  }

  void describe(const Solution& solution) {
    const auto share = [&](Amount amount) {
      return figure(100.0 * amount / (kWholeCell - amount), 1);
    };
    if (id_ == solution.in && std::exchange(is_first_solute_, false)) {
      does(tr("Takes {elements} into solution.", names_where([&](ElementId id, const Element&) {
                return std::any_of(
                    pack_.solutions.begin(), pack_.solutions.end(),
                    [&](const Solution& any) { return any.in == id_ && any.of == id; });
              })));
    }
    if (solution.crystals && (id_ == solution.of || id_ == solution.crystals)) {
      does(tr("Dissolves in {element}: 100 cells take {cold} at 0 °C, and {hot} at 100 °C.",
              name(solution.in), share(solution.solubility.front()),
              share(solution.solubility.back())));
    }
    if (id_ == solution.crystals)
      say(kComesFrom, tr("Boiling down or cooling {element}.", name(solution.becomes)));
    if (id_ != solution.becomes) return;
    does(tr("Mixes with {element}, and does not part from it again.", name(solution.in)));
    if (!solution.mixes())
      say(kComesFrom,
          tr("Dissolving {solute} in {element}.", name(solution.of), name(solution.in)));
    if (solution.acidity != 0) {
      does(tr(solution.acidity > 0
                  ? msg("A strong acid of {number} mol/L. A base neutralises it.")
                  : msg("A strong base of {number} mol/L. An acid neutralises it."),
              figure(std::abs(solution.acidity) / 1000.0, 1000)));
    }
    if (!solution.indicator.empty()) does(tr("Shows the pH by its colour."));
  }

  [[nodiscard]] bool can_be(ElementId id, const Reaction& reaction, const Reactant& side) const {
    return takes_part(pack_, id, side) &&
           (!reaction.by_reactivity || pack_.elements[id].reactivity > 0);
  }

  [[nodiscard]] std::string partners(const Reaction& reaction, const Reactant& side) const {
    const auto is_partner = [&](ElementId id, const Element&) {
      return can_be(id, reaction, side);
    };
    return listed(find_names(is_partner), Conjunction::kOr);
  }

  [[nodiscard]] std::string condition(const Reaction& reaction, bool is_first,
                                      const std::string& others) const {
    const int current = !reaction.live ? 0 : is_first ? 1 : 2;
    const int limits = (reaction.above ? 1 : 0) + (reaction.below ? 2 : 0);
    const std::string most = degrees(reaction.below.value_or(0));
    return tr(kReactionConditions[current][limits], others,
              reaction.above ? degrees(*reaction.above) : most, most);
  }

  [[nodiscard]] std::string outcome(const Reactant& side, const std::string& subject) const {
    if (!side.into) return tr("the {element} stays", subject);
    if (*side.into == kEmpty) return tr("the {element} is used up", subject);
    return tr("the {element} becomes {product}", subject, name(*side.into));
  }

  [[nodiscard]] std::string outcome_for_family(const Reactant& side) const {
    if (!side.into) return tr("the other stays");
    if (*side.into == kEmpty) return tr("the other is used up");
    return tr("the other becomes {product}", name(*side.into));
  }

  void describe_as_reactant(const Reaction& reaction) {
    const bool is_first = can_be(id_, reaction, reaction.sides[0]);
    if (!is_first && !can_be(id_, reaction, reaction.sides[1])) return;
    const Reactant& other = reaction.sides[is_first ? 1 : 0];
    const std::string others = partners(reaction, other);
    if (others.empty()) return;
    const std::string when = condition(reaction, is_first, others);
    const std::string ours = outcome(reaction.sides[is_first ? 0 : 1], name(id_));
    const std::string theirs =
        other.tag.empty() ? outcome(other, others) : outcome_for_family(other);
    const int reactivity = reaction.by_reactivity ? pack_.elements[id_].reactivity : kThousandths;
    const auto chance = static_cast<Chance>(std::min<std::int64_t>(
        std::int64_t{reaction.chance} * reactivity / kThousandths, kCertain));
    std::string text = chance == kCertain
                           ? tr("{condition}: {outcome}, and {other_outcome}.", when, ours, theirs)
                           : tr("{condition} ({chance} a step): {outcome}, and {other_outcome}.",
                                when, percent(chance), ours, theirs);
    if (reaction.uses)
      text = tr("{sentence} This uses up dissolved {element}.", text, name(reaction.uses->of));
    if (reaction.yields)
      text = tr("{sentence} This leaves {element} in solution.", text, name(reaction.yields->of));
    if (reaction.lit) text = tr("{sentence} This needs light.", text);
    if (reaction.heat > 0) text = tr("{sentence} This gives off heat.", text);
    if (reaction.heat < 0) text = tr("{sentence} This takes in heat.", text);
    say(kReactsWith, std::move(text));
  }

  void describe_as_product(const Reaction& reaction) {
    const auto& [a, b] = reaction.sides;
    if (a.into != id_ && b.into != id_) return;
    say(kComesFrom, tr(reaction.live ? msg("{elements} carrying current and meeting {others}.")
                                     : msg("{elements} meeting {others}."),
                       partners(reaction, a), partners(reaction, b)));
  }

  const Pack& whole_;
  const PackTables& pack_;
  ElementId id_;
  Degrees degrees_;
  bool is_first_solute_ = true;
  std::array<std::vector<std::string>, kFactHeadings.size()> sentences_;
};

}  // namespace

std::string_view movement_name(Movement movement) {
  return kMovementNames[static_cast<std::size_t>(movement)];
}

std::vector<Fact> element_page(const Pack& pack, ElementId element, Degrees degrees) {
  if (element == kEmpty || element >= pack.size()) return {};
  return PageWriter(pack, element, degrees).write();
}

}  // namespace scree::detail
