#include "words/element_page.h"

#include <array>
#include <cmath>
#include <cstdlib>

#include "base/text.h"
#include "pack/tables.h"
#include "scree/limits.h"

namespace scree::detail {
namespace {

constexpr std::size_t kMostNames = 8;

std::string figure(double number, double parts = 10) {
  return decimal(std::round(number * parts) / parts);
}

std::string degrees(Temperature temperature) {
  return figure(kAirTemperature + static_cast<double>(temperature) / kDegree) + " °C";
}

std::string percent(Chance chance) {
  const double share = 100.0 * chance / kCertain;
  return figure(share, share < 1 ? 1000 : 10) + "%";
}

std::string seconds(int steps) { return figure(static_cast<double>(steps) / kStepsPerSecond, 100); }

std::string cells(int count) { return std::to_string(count) + (count == 1 ? " cell" : " cells"); }

std::string each_step(Chance chance) {
  return chance == kCertain ? "" : " (" + percent(chance) + " a step)";
}

/// "a, b and c", cut short if it is long.
std::string in_a_row(const std::vector<std::string>& names, const std::string& last_joint) {
  std::string text;
  for (std::size_t i = 0; i < names.size(); ++i) {
    const bool cut = i == kMostNames && i + 1 < names.size();
    if (i > 0) text += cut || i + 1 == names.size() ? last_joint : ", ";
    if (cut) return text + std::to_string(names.size() - i) + " more";
    text += names[i];
  }
  return text;
}

/// The nearest of the four sides.
std::string toward(Point heading) {
  if (std::abs(heading.x) > std::abs(heading.y)) {
    return heading.x > 0 ? "to the right" : "to the left";
  }
  return heading.y > 0 ? "downward" : "upward";
}

/// A property that names what an element becomes, and how each of the two pages puts it.
struct Change {
  std::optional<ElementId> (*into)(const Element& element);
  const char* when;  ///< After the name of what it becomes.
  const char* from;  ///< Before the names of those that do.
};

using MaybeId = std::optional<ElementId>;

constexpr Change kChanges[] = {
    {[](const Element& e) { return e.blast > 0 ? MaybeId(e.decays_into) : std::nullopt; },
     " as it goes off", "The blast of "},
    {[](const Element& e) { return e.strength ? MaybeId(e.breaks_into) : std::nullopt; },
     " when a blast breaks it", "Breaking "},
    {[](const Element& e) { return e.airborne_burns_into; }, " if it catches fire in mid-air",
     "Fire in a cloud of "},
    {[](const Element& e) { return e.on_impact; }, " when it lands hard", "A hard landing of "},
    {[](const Element& e) { return e.when_powered; }, " when current reaches it", "Current in "},
    {[](const Element& e) { return e.when_unpowered; }, " when the current stops",
     "Cutting the current to "},
    {[](const Element& e) { return e.toggles_into; }, " when you click it", "Clicking "},
    {[](const Element& e) {
       return e.travels && e.travels->max_distance > 0 ? MaybeId(e.travels->ends_as) : std::nullopt;
     },
     " at the end of its way", "The end of the way of "},
};

class PageWriter {
 public:
  PageWriter(const PackTables& pack, ElementId id)
      : pack_(pack), id_(id), self_(pack.elements[id]) {}

  std::vector<Fact> write() && {
    heading_ = "Behaviour";
    describe_movement();
    describe_fire();
    describe_heat();
    describe_air_and_blasts();
    describe_current();
    heading_ = "Turns into";
    describe_changes();
    heading_ = "Reacts with";
    for (const Reaction& reaction : pack_.reactions) describe(reaction);
    heading_ = "Comes from";
    describe_sources();
    return std::move(facts_);
  }

 private:
  void say(std::string sentence) {
    if (sentence[0] >= 'a' && sentence[0] <= 'z') sentence[0] ^= 0x20;
    facts_.push_back({heading_, sentence + '.'});
  }

  [[nodiscard]] std::string name(ElementId element) const {
    if (element == kEmpty) return "nothing";
    const std::string& text = pack_.elements[element].info.name;
    // In mid-sentence "Sand" is "sand", but "TNT" stays.
    const std::string lower = lower_case(text);
    return text.empty() || lower.substr(1) == text.substr(1) ? lower : text;
  }

  template <typename Test>
  [[nodiscard]] std::vector<std::string> names_where(Test test) const {
    std::vector<std::string> names;
    for (std::size_t i = 1; i < pack_.elements.size(); ++i) {
      const auto other = static_cast<ElementId>(i);
      if (test(other, pack_.elements[i])) names.push_back(name(other));
    }
    return names;
  }

  void say_list(const std::string& start, const std::vector<std::string>& names) {
    if (!names.empty()) say(start + in_a_row(names, " and "));
  }

  void describe(const Travel& travel) {
    std::vector<std::string> media =
        names_where([&](ElementId other, const Element&) { return travel.through[other]; });
    if (travel.through[kEmpty]) media.insert(media.begin(), "air");
    if (media.empty()) return;
    std::string text = "Makes its way ";
    if (travel.toward) text += toward(kHeadings[*travel.toward]) + ' ';
    text += "through " + in_a_row(media, " and ");
    if (travel.max_distance > 0) text += ", for up to " + cells(travel.max_distance);
    say(travel.branching > 0 ? text + ", and branches" : text);
  }

  void describe_movement() {
    const Movement movement = self_.info.movement;
    if (self_.travels) describe(*self_.travels);
    if (self_.thrust > 0) say("Flies upward at " + cells(self_.thrust) + " a step");
    if (self_.leaves && *self_.leaves != kEmpty) say("Leaves a trail of " + name(*self_.leaves));
    if (self_.blast > 0) return say("Explodes at once, with a reach of " + cells(self_.blast));
    if (movement == Movement::kNone) {
      if (!self_.travels) say("Stays where it is put");
      return;
    }
    if (movement == Movement::kGas) {
      if (!self_.diffuses) return say("Rises and spreads under whatever stops it");
      if (self_.density == kAirDensity) return say("Spreads to fill a room");
      return say(self_.density < kAirDensity ? "Spreads to fill a room, and rises through air"
                                             : "Spreads to fill a room, and sinks through air");
    }
    if (movement == Movement::kPowder) {
      say("Falls, and piles at about " + std::to_string(self_.repose) + "°");
    } else {
      say(self_.levels ? "Flows, and finds its level even through a pipe" : "Falls and flows");
      if (self_.viscosity > 0) say(self_.viscosity > kCertain / 2 ? "Is very thick" : "Is thick");
    }
    if (self_.max_speed > 1) {
      say("Speeds up to " + std::to_string(self_.max_speed) + " cells a step as it falls");
    }
    const auto liquids = [&](int sign) {
      return names_where([&](ElementId, const Element& other) {
        return other.info.movement == Movement::kLiquid &&
               (other.density - self_.density) * sign > 0;
      });
    };
    say_list("Sinks in ", liquids(-1));
    say_list("Floats on ", liquids(1));
  }

  void describe_fire() {
    if (self_.burning) say("Sets fire to what it touches");
    if (self_.extinguishes) say("Puts out fire");
    if (self_.emits != kEmpty && self_.emit_chance > 0) {
      say("Gives off " + name(self_.emits) + each_step(self_.emit_chance));
    }
  }

  void describe_heat() {
    if (self_.temperature) {
      say((self_.holds_temperature ? "Stays at " : "Starts at ") + degrees(*self_.temperature));
    }
    if (self_.conductivity == 0) return say("Lets no heat through");
    if (!self_.conductivity) return;
    say("Conducts heat at " + figure(*self_.conductivity / 1000.0, 1000) + " W/(m·K), and holds " +
        figure(static_cast<double>(self_.heat_capacity) / kUnitCapacity) + " J/(cm³·K)");
  }

  void describe_air_and_blasts() {
    if (self_.drag > 0) say("Drifts on the wind");
    if (self_.blows && *self_.blows != Point{}) say("Blows air " + toward(*self_.blows));
    if (self_.strength > 0) say("Withstands a blast with a reach of " + cells(*self_.strength));
    if (self_.copies > 0) say("Makes copies of the first powder, liquid or gas to touch it");
  }

  void describe_current() {
    if (self_.supplies_current) say("Supplies current");
    if (self_.conducts_current) say("Carries current");
    if (!self_.gate) return;
    const std::string way = toward(self_.gate->toward);
    say(self_.gate->inverts ? "Sends current " + way + " while none comes from the other side"
                            : "Passes current " + way + " only");
  }

  void describe(const std::optional<PhaseChange>& change, const std::string& side) {
    if (!change) return;
    std::string text = name(change->into) + side + degrees(change->at);
    if (change->residue_chance > 0) {
      text += ", leaving " + percent(change->residue_chance) + " as " + name(change->residue);
    }
    say(text);
  }

  void describe_changes() {
    if (self_.max_lifetime > 0) {
      const std::string least = seconds(self_.min_lifetime);
      const std::string most = seconds(self_.max_lifetime);
      say(name(self_.decays_into) + " after " + (least == most ? most : least + " to " + most) +
          " s");
    }
    if (self_.burning && self_.blast == 0) {
      say_list(name(self_.decays_into) + " at the touch of ",
               names_where([](ElementId, const Element& other) { return other.extinguishes; }));
    }
    if (self_.flammability > 0) {
      say(name(self_.burns_into) + " when fire touches it" + each_step(self_.flammability));
    }
    if (self_.ignites_at) {
      say(name(self_.burns_into) + " when it ignites, at " + degrees(*self_.ignites_at));
    }
    describe(self_.when_hot, " above ");
    describe(self_.when_cold, " below ");
    for (const Change& change : kChanges) {
      if (const MaybeId into = change.into(self_)) say(name(*into) + change.when);
    }
  }

  [[nodiscard]] std::string partners(const Reactant& side) const {
    if (side.tag.empty()) return side.element == kEmpty ? "air" : name(side.element);
    return in_a_row(names_where([&](ElementId other, const Element&) {
                      return takes_part(pack_, other, side);
                    }),
                    " or ");
  }

  [[nodiscard]] std::string outcome(const Reactant& side) const {
    if (!side.into) return " stays";
    return *side.into == kEmpty ? " is used up" : " becomes " + name(*side.into);
  }

  void describe(const Reaction& reaction) {
    const bool first = takes_part(pack_, id_, reaction.sides[0]);
    if (!first && !takes_part(pack_, id_, reaction.sides[1])) return;
    const Reactant& own = reaction.sides[first ? 0 : 1];
    const Reactant& other = reaction.sides[first ? 1 : 0];
    std::string text = partners(other);
    if (text.empty()) return;
    if (reaction.live) text += first ? ", while this carries current" : " that carries current";
    if (reaction.above) text += " above " + degrees(*reaction.above);
    if (reaction.below)
      text += (reaction.above ? " and below " : " below ") + degrees(*reaction.below);
    text += each_step(reaction.chance) + ": the " + name(id_) + outcome(own) + ", and the " +
            (other.tag.empty() ? partners(other) : "other") + outcome(other);
    if (reaction.heat != 0)
      text += reaction.heat > 0 ? ". This gives off heat" : ". This takes in heat";
    say(text);
  }

  void describe_sources() {
    const auto gives_this = [&](const std::optional<PhaseChange>& change) {
      return change &&
             (change->into == id_ || (change->residue_chance > 0 && change->residue == id_));
    };
    say_list("Heating ", names_where([&](ElementId, auto& e) { return gives_this(e.when_hot); }));
    say_list("Cooling ", names_where([&](ElementId, auto& e) { return gives_this(e.when_cold); }));
    say_list("Burning ", names_where([&](ElementId, const Element& e) {
               return (e.flammability > 0 || e.ignites_at) && e.burns_into == id_;
             }));
    say_list("The end of ", names_where([&](ElementId, const Element& e) {
               return (e.max_lifetime > 0 || e.burning) && e.decays_into == id_;
             }));
    say_list("Above ", names_where([&](ElementId, const Element& e) {
               return e.emit_chance > 0 && e.emits == id_;
             }));
    say_list("The trail of ", names_where([&](ElementId, auto& e) { return e.leaves == id_; }));
    for (const Change& change : kChanges) {
      say_list(change.from, names_where([&](ElementId, auto& e) { return change.into(e) == id_; }));
    }
    for (const Reaction& reaction : pack_.reactions) {
      const auto& [a, b] = reaction.sides;
      if (a.into != id_ && b.into != id_) continue;
      say(partners(a) + (reaction.live ? " carrying current and entry " : " entry ") + partners(b));
    }
  }

  const PackTables& pack_;
  ElementId id_;
  const Element& self_;
  std::string heading_;
  std::vector<Fact> facts_;
};

}  // namespace

std::string_view movement_name(Movement movement) {
  constexpr std::array<std::string_view, 4> kNames{"none", "powder", "liquid", "gas"};
  return kNames[static_cast<std::size_t>(movement)];
}

std::vector<Fact> element_page(const Pack& pack, ElementId element) {
  if (element == kEmpty || element >= pack.size()) return {};
  return PageWriter(pack.tables(), element).write();
}

}  // namespace scree::detail
