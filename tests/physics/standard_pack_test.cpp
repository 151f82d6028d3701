// Generated from the standard pack: every rule in it is shown to happen.
#include <map>
#include <numeric>
#include <set>
#include <sstream>

#include "base/text.h"
#include "grid/thermal.h"
#include "pack/warnings.h"
#include "physics/apparatus.h"
#include "rules/events.h"
#include "words/element_page.h"

namespace scree::test {
namespace {

using detail::Element;
using detail::to_celsius;

const std::vector<Element>& elements() { return standard().tables().elements; }
std::string name_of(ElementId element) {
  return element == kEmpty ? "empty" : elements()[element].info.id;
}

/// Every element but the empty cell.
std::vector<ElementId> matter_of(const Pack& pack) {
  std::vector<ElementId> ids(pack.size() - 1);
  std::iota(ids.begin(), ids.end(), 1);
  return ids;
}

/// Some cells, each shut in wall with the cell to its right and nothing else.
class Cuvettes {
 public:
  static constexpr int kCount = 100;

  Cuvettes(const Paint& left, const Paint& right) : world(room({3 * kCount, 3})) {
    fill(world, kEverywhere, "wall");
    for (int i = 0; i < kCount; ++i) {
      world.paint({3 * i, 1}, left);
      world.paint({3 * i + 1, 1}, right);
    }
  }
  explicit Cuvettes(const Paint& alone) : Cuvettes(alone, {id_of(standard(), "wall")}) {}

  /// Whether any of them comes to hold just these two.
  bool come_to_hold(ElementId first, ElementId second, int most) {
    return step_until(world, most, [&] {
      for (int i = 0; i < kCount; ++i) {
        const ElementId left = world.element_at({3 * i, 1});
        const ElementId right = world.element_at({3 * i + 1, 1});
        if (std::minmax(left, right) == std::minmax(first, second)) return true;
      }
      return false;
    });
  }

  /// The same, where each may since have boiled, frozen or changed its strength, and one has
  /// changed.
  bool come_to_hold_the_like(std::array<ElementId, 2> products, int most) {
    const detail::Materials& materials = world.grid().materials();
    const auto is_like = [&](ElementId found, ElementId wanted) {
      const ElementId solvent = materials.solutions().solvent_of(wanted);
      return found == wanted || materials.heat_between(wanted, found) ||
             (solvent != kEmpty && solvent == materials.solutions().solvent_of(found));
    };
    world.collect_events(true);
    bool found = false;
    return step_until(world, most, [&] {
      const Events events = world.take_events();
      return found = found ||
                     std::any_of(events.kept.begin(), events.kept.end(), [&](const Event& event) {
                       const int x = event.at.x / 3 * 3;
                       const ElementId left = world.element_at({x, 1});
                       const ElementId right = world.element_at({x + 1, 1});
                       return event.kind == EventKind::kReaction &&
                              ((is_like(left, products[0]) && is_like(right, products[1])) ||
                               (is_like(left, products[1]) && is_like(right, products[0])));
                     });
    });
  }

  World world;
};

TEST(StandardPack, StartsWithTheClassicSevenAndDrawsNoWarning) {
  for (const ElementId element : matter_of(classic())) {
    EXPECT_EQ(standard().info(element).id, classic().info(element).id);
  }
  for (const Error& warning : detail::find_warnings(standard()))
    ADD_FAILURE() << warning.describe();
}

TEST(StandardPack, HasEveryPromisedElement) {
  const auto shown = [](const Element& element) { return !element.info.hidden; };
  EXPECT_GT(std::count_if(elements().begin(), elements().end(), shown), 220);
  std::istringstream promised(
      "wall dirt mud gravel snow salt ash sawdust concrete glass brick ice iron rust copper coal "
      "wax brine oil lava acid alcohol mercury honey liquid_nitrogen steam cloud methane hydrogen "
      "oxygen carbon_dioxide fan gunpowder tnt nitro fuse thermite firework sodium dust battery "
      "switch lamp heater cooler sensor diode inverter spark lightning seed plant vine fungus "
      "algae virus termite fish cloner void");
  for (std::string id; promised >> id;) EXPECT_TRUE(standard().find(id)) << id;
}

TEST(StandardPack, GivesEachElementWordsAndALookOfItsOwn) {
  std::set<std::string> descriptions;
  for (const ElementId element : matter_of(standard())) {
    const ElementInfo& info = standard().info(element);
    EXPECT_NE(info.category, "") << info.id;
    EXPECT_THAT(info.description.size(), testing::AllOf(testing::Gt(15), testing::Lt(80)))
        << info.id;
    EXPECT_TRUE(descriptions.insert(info.description).second) << info.id;
    for (ElementId earlier = 1; earlier < element; ++earlier) {
      if (info.hidden || standard().info(earlier).hidden) continue;
      const Color other = standard().info(earlier).color;
      EXPECT_GE(std::abs(info.color.red - other.red) + std::abs(info.color.green - other.green) +
                    std::abs(info.color.blue - other.blue),
                16)
          << info.id << " looks like " << name_of(earlier);
    }
  }
}

/// The facts on its page, less its own name, what it comes from, and what befalls all matter.
std::set<std::string> deeds_of(ElementId element) {
  std::set<std::string> deeds;
  for (const detail::Fact& fact : detail::element_page(standard(), element)) {
    std::string deed = lower_case(fact.sentence);
    const std::string own = lower_case(standard().info(element).name);
    for (std::size_t at = 0; (at = deed.find(own)) != std::string::npos;)
      deed.erase(at, own.size());
    const auto names = [&](const char* word) { return deed.find(word) != std::string::npos; };
    if (fact.group != "comes_from" && !names("antimatter") && !names("virus") &&
        !names("lightning"))
      deeds.insert(deed);
  }
  return deeds;
}

TEST(StandardPack, EachElementOfThePaletteDoesTwoThingsAndNoOtherDoesJustThose) {
  std::map<std::set<std::string>, std::string> doers;
  for (const ElementId element : matter_of(standard())) {
    if (standard().info(element).hidden) continue;
    std::set<std::string> deeds = deeds_of(element);
    EXPECT_GE(deeds.size(), 2U) << name_of(element);
    for (const auto& on : {elements()[element].when_powered, elements()[element].toggles_into}) {
      if (on) deeds.merge(deeds_of(*on));
    }
    const auto [first, is_new] = doers.emplace(deeds, name_of(element));
    EXPECT_TRUE(is_new) << name_of(element) << " is like " << first->second;
  }
}

TEST(StandardPack, NothingChangesPhaseOrIgnitesAsSoonAsItIsPainted) {
  for (const Element& element : elements()) {
    const detail::Temperature own = element.temperature.value_or(0);
    EXPECT_LT(own, element.ignites_at.value_or(INT32_MAX)) << element.info.id;
    EXPECT_LT(own, element.when_hot ? element.when_hot->at : INT32_MAX) << element.info.id;
    EXPECT_GT(own, element.when_cold ? element.when_cold->at : INT32_MIN) << element.info.id;
  }
}

/// `way` is 1 for a change on heating, and -1 for one on cooling.
void expect_change(ElementId element, const detail::PhaseChange& change, int way) {
  SCOPED_TRACE(name_of(element) + " to " + name_of(change.into));
  Cuvettes short_of({.element = element, .temperature = to_celsius(change.at) - way});
  short_of.world.step(2);
  EXPECT_EQ(count(short_of.world, name_of(element)), Cuvettes::kCount);

  const Paint room{id_of(standard(), change.gives_off != kEmpty ? "empty" : "wall")};
  Cuvettes beyond({.element = element, .temperature = to_celsius(change.at) + way}, room);
  beyond.world.step();
  const double residue = static_cast<double>(change.residue_chance) / detail::kCertain;
  EXPECT_NEAR(count(beyond.world, name_of(change.into)),
              Cuvettes::kCount *
                  (change.gives_off == change.into && change.into != kEmpty ? 2 : 1 - residue),
              residue > 0 ? 18 : 0);
  if (residue > 0) {
    EXPECT_GT(count(beyond.world, name_of(change.residue)), 0);
  }
}

TEST(StandardPack, EveryChangeOfPhaseHappensAtItsTemperature) {
  for (const ElementId element : matter_of(standard())) {
    if (const auto& change = elements()[element].when_hot) expect_change(element, *change, 1);
    if (const auto& change = elements()[element].when_cold) expect_change(element, *change, -1);
  }
}

TEST(StandardPack, EveryFuelCatchesFromAFlameAndFromHeat) {
  for (const ElementId fuel : matter_of(standard())) {
    const Element& element = elements()[fuel];
    const std::string product = name_of(element.burns_into);
    if (element.flammability > 0) {
      Cuvettes lit({fuel}, {id_of(standard(), "ember")});
      EXPECT_TRUE(step_until(lit.world, 50, [&] {
        return count(lit.world, product) > (product == "ember" ? Cuvettes::kCount : 0);
      })) << element.info.id;
    }
    if (!element.ignites_at) continue;
    for (const int margin : {-1, 1}) {
      Cuvettes heated({.element = fuel, .temperature = to_celsius(*element.ignites_at) + margin});
      heated.world.step();
      EXPECT_EQ(count(heated.world, element.info.id) == 0, margin > 0) << element.info.id;
    }
  }
}

TEST(StandardPack, EveryLifeEndsInItsDecayProduct) {
  for (const ElementId mortal : matter_of(standard())) {
    const Element& element = elements()[mortal];
    if (element.max_lifetime == 0) continue;
    Cuvettes cuvettes({mortal});
    EXPECT_TRUE(
        cuvettes.come_to_hold(element.decays_into, id_of(standard(), "wall"), element.max_lifetime))
        << element.info.id;
  }
}

std::vector<ElementId> members(const detail::Reactant& side) {
  std::vector<ElementId> found;
  if (takes_part(standard().tables(), kEmpty, side)) found.push_back(kEmpty);
  for (const ElementId element : matter_of(standard())) {
    if (takes_part(standard().tables(), element, side)) found.push_back(element);
  }
  return found;
}

/// As near to the element's own temperature as the reaction and its phases allow.
Paint ready_for(const detail::Reaction& reaction, ElementId id) {
  constexpr detail::Temperature kMargin = 5 * detail::kDegree;
  const Element& element = elements()[id];
  detail::Temperature wanted = element.temperature.value_or(0);
  if (reaction.above) wanted = std::max(wanted, *reaction.above + kMargin);
  if (reaction.below) wanted = std::min(wanted, *reaction.below - kMargin);
  if (element.when_hot) wanted = std::min(wanted, element.when_hot->at);
  if (element.when_cold) wanted = std::max(wanted, element.when_cold->at);
  return {.element = id, .temperature = to_celsius(wanted)};
}

void expect_reaction(const detail::Reaction& reaction, ElementId left, ElementId right) {
  const auto& [first, second] = reaction.sides;
  Cuvettes cuvettes(ready_for(reaction, left), ready_for(reaction, right));
  if (reaction.live) fill(cuvettes.world, {0, 2, 3 * Cuvettes::kCount, 1}, "battery");
  if (reaction.lit) fill(cuvettes.world, {0, 0, 3 * Cuvettes::kCount, 1}, "glass");
  ElementId product = first.into.value_or(left);
  ElementId partner = second.into.value_or(right);
  // A product that gives current powers its partner within the step.
  if (elements()[product].supplies_current) {
    partner = elements()[partner].when_powered.value_or(partner);
  }
  // A sensor that senses nothing goes off as soon, and a door opens.
  if (const auto& senses = elements()[partner].senses)
    partner = senses->otherwise.value_or(partner);
  if (elements()[partner].machine == detail::Machine::kDoor && elements()[product].supplies_current)
    partner = kEmpty;
  // Yeast warms dough enough for it to rise into the room that is left.
  if (const auto& hot = elements()[product].when_hot;
      hot && hot->gives_off == hot->into && hot->into != kEmpty && partner == kEmpty)
    product = partner = hot->into;
  const bool goes_on = reaction.uses || reaction.yields || reaction.pays_latent_heat ||
                       product == id_of(standard(), "acid");
  EXPECT_TRUE(goes_on ? cuvettes.come_to_hold_the_like({product, partner}, 600)
                      : cuvettes.come_to_hold(product, partner, 600))
      << name_of(left) << " and " << name_of(right);
}

TEST(StandardPack, EveryReactionHappensForEveryPairThatItNames) {
  ASSERT_THAT(standard().tables().reactions, testing::Not(testing::IsEmpty()));
  for (const detail::Reaction& reaction : standard().tables().reactions) {
    const auto& [first, second] = reaction.sides;
    for (const ElementId left : members(first)) {
      for (const ElementId right : members(second)) {
        if (reaction.by_reactivity && elements()[right].reactivity == 0) continue;
        expect_reaction(reaction, left, right);
      }
    }
  }
}

}  // namespace
}  // namespace scree::test
