// An audit of every element and reaction of the standard pack: inside wall, no matter or heat comes
// or goes unless the pack says so.
#include <map>

#include "pack/cycles.h"
#include "physics/hydraulics.h"
#include "rules/chemistry/reaction.h"

namespace scree::test {
namespace {

using detail::Element;
using detail::kJoule;

const detail::Materials& materials() {
  static const detail::Materials all(standard());
  return all;
}
std::string named(ElementId id) { return standard().info(id).id; }
ElementId pure(ElementId id) {
  const ElementId solvent = materials().solutions().solvent_of(id);
  return solvent != kEmpty ? solvent : id;
}

/// A change that keeps a cell's matter and heat, and what its energy falls by on the way.
struct Link {
  ElementId from;
  ElementId into;
  double joules;
};

std::vector<Link> links() {
  std::vector<Link> found;
  for (ElementId id = 1; id < static_cast<ElementId>(standard().size()); ++id) {
    const Element& element = materials().element(id);
    for (const auto& [change, way] : {std::pair{element.when_hot, 1}, {element.when_cold, -1}}) {
      if (!change || change->gives_off != kEmpty) continue;
      // A solution changes as its solvent does, unless it has a product of its own.
      const auto& solvents = way > 0 ? materials().element(pure(id)).when_hot
                                     : materials().element(pure(id)).when_cold;
      if (pure(id) != id && solvents->into == change->into) continue;
      for (const ElementId into :
           {change->into, change->residue_chance > 0 ? change->residue : change->into}) {
        const double sensible = materials().thermal(id).energy(change->at) -
                                materials().thermal(into).energy(change->at);
        found.push_back({id, into, (sensible + way * change->latent_heat) / kJoule});
      }
    }
    if (pure(id) != id) found.push_back({id, pure(id), 0});
    if (element.strength && element.breaks_into != kEmpty && !element.holds_temperature) {
      found.push_back(
          {id, element.breaks_into,
           static_cast<double>(materials().heat_between(id, element.breaks_into).value_or(0)) /
               kJoule});
    }
  }
  return found;
}

/// What each element that can be reached from one holds at 20 °C, beyond that one.
std::map<ElementId, double> heats_from(ElementId start) {
  std::map<ElementId, double> heats{{start, 0}};
  for (std::size_t known = 0; std::exchange(known, heats.size()) != heats.size();) {
    for (const Link& link : links()) {
      if (heats.contains(link.from)) heats.emplace(link.into, heats[link.from] + link.joules);
    }
  }
  return heats;
}

TEST(Books, NoRoundOfMeltingFreezingAndBreakingGainsOrLosesHeat) {
  const std::vector<Link> all = links();
  ASSERT_GT(all.size(), 100U);
  for (const Link& link : all) {
    const std::map<ElementId, double> heats = heats_from(link.into);
    if (!heats.contains(link.from)) continue;
    EXPECT_NEAR(heats.at(link.from) + link.joules, 0, 0.5)
        << named(link.from) << " to " << named(link.into);
  }
}

TEST(Books, NoCycleMakesOrLosesMatter) {
  for (const Error& warning : detail::find_cycles(standard().tables()))
    ADD_FAILURE() << warning.describe();
}

TEST(Books, WhatIsBrokenMeltsToWhatTheWholeWould) {
  for (ElementId id = 1; id < static_cast<ElementId>(standard().size()); ++id) {
    const Element& whole = materials().element(id);
    const Element& broken = materials().element(whole.breaks_into);
    const auto melts = [](const Element& element) {
      return element.when_hot &&
             materials().element(element.when_hot->into).info.movement == Movement::kLiquid;
    };
    if (!melts(whole) || !melts(broken) || whole.when_hot->into == whole.breaks_into) continue;
    EXPECT_EQ(named(broken.when_hot->into), named(whole.when_hot->into)) << whole.info.id;
  }
}

/// Of all but the wall and what is gone, with the latent heat that each element holds.
double heat_in(const World& world, const std::map<ElementId, double>& heats) {
  double sum = 0;
  for (Point at; at.y < world.size().height; ++at.y) {
    for (at.x = 0; at.x < world.size().width; ++at.x) {
      const auto own = heats.find(world.element_at(at));
      sum += static_cast<double>(world.grid().particle(at).heat) / kJoule +
             (own != heats.end() ? own->second : 0);
    }
  }
  return sum;
}

std::int64_t matter_in(const World& world) {
  return std::int64_t{world.size().width} * world.size().height - world.counts()[kEmpty];
}

double solids_dissolved_in(const World& world) {
  double cells = 0;
  for (const Dissolved& solute : world.dissolved())
    cells += pure(solute.of) == solute.of ? solute.cells : 0;
  return cells;
}

/// Whether the pack has an element make or lose cells or heat, or react with the air or its like.
bool is_declared(ElementId id, const std::map<ElementId, double>& family) {
  const Element& e = materials().element(id);
  const bool ends = e.max_lifetime > 0 && !family.contains(e.decays_into);
  const bool burns = e.ignites_at.has_value();
  const bool gives_off = e.when_hot && e.when_hot->gives_off != kEmpty;
  const auto& reactions = standard().tables().reactions;
  const bool reacts =
      std::any_of(reactions.begin(), reactions.end(), [&](const detail::Reaction& reaction) {
        const auto is_there = [&](const detail::Reactant& side) {
          return takes_part(standard().tables(), kEmpty, side) ||
                 std::any_of(family.begin(), family.end(), [&](auto& other) {
                   return takes_part(standard().tables(), other.first, side);
                 });
        };
        return !reaction.live && is_there(reaction.sides[0]) && is_there(reaction.sides[1]);
      });
  return ends || burns || gives_off || reacts || e.holds_temperature || e.emits != kEmpty ||
         e.copies > 0 || e.blast > 0 || e.travels || e.leaves || e.shines || e.half_life > 0 ||
         e.creature || e.grows;
}

TEST(Books, EveryElementKeepsItsMatterAndHeatThroughItsChangesOfPhase) {
  const ElementId diamond = id_of(standard(), "diamond");
  int audited = 0;
  for (ElementId id = 1; id < static_cast<ElementId>(standard().size()); ++id) {
    const Element& element = materials().element(id);
    const std::map<ElementId, double> heats = heats_from(id);
    if (std::any_of(heats.begin(), heats.end(),
                    [&](auto& each) { return is_declared(each.first, heats); }))
      continue;
    ++audited;
    const double hot = element.when_hot ? detail::to_celsius(element.when_hot->at) + 1200 : 600;
    for (const double bath : {hot, -273.0}) {
      World world = flask({12, 24});
      world.fill({1, 11, 10, 12}, {.element = diamond, .temperature = bath});
      world.fill({3, 11, 6, 3}, {id});
      const std::int64_t matter = matter_in(world);
      const double heat = heat_in(world, heats);
      const double solute = solids_dissolved_in(world);
      world.step(500);
      const double crystals = solute - solids_dissolved_in(world);
      // The last drops of a solution boil whole, and their crust makes a cell of its own.
      EXPECT_NEAR(matter_in(world), matter, crystals + 1e-3) << named(id) << " at " << bath;
      // A solute counts as water until it is a crystal, and that last drop takes a cell's latent
      // heat.
      EXPECT_NEAR(heat_in(world, heats), heat, 2 + crystals * (2500 + 3 * std::abs(bath - 20)))
          << named(id) << " at " << bath;
    }
  }
  EXPECT_GT(noted("elements", audited), 80);
}

/// One pair of cells in a wall, with air over the first and a battery under it if it needs one.
void audit(const detail::Reaction& reaction, ElementId first, ElementId second) {
  SCOPED_TRACE(named(first) + " and " + named(second));
  World world = room({4, 3});
  world.set_solids(Solids::kStay);
  fill(world, kEverywhere, "wall");
  const std::array pair{first, second};
  for (int side = 0; side < 2; ++side) {
    const auto& own = materials().element(pair[side]).temperature;
    world.paint({1 + side, 1},
                {.element = pair[side], .temperature = own ? detail::to_celsius(*own) : 15});
  }
  std::map<ElementId, double> heats;
  std::int64_t more_cells = 0;
  bool is_plain = !reaction.pays_latent_heat;
  for (int side = 0; side < 2; ++side) {
    const ElementId product = reaction.sides[side].into.value_or(pair[side]);
    more_cells += (product != kEmpty ? 1 : 0) - (pair[side] != kEmpty ? 1 : 0);
    is_plain = is_plain && !materials().element(pair[side]).temperature &&
               !materials().element(product).temperature;
    heats[product] =
        static_cast<double>(materials().heat_between(pair[side], product).value_or(0)) / kJoule;
  }
  const std::int64_t matter = matter_in(world);
  const double heat = heat_in(world, {});
  const auto held = [&](const std::optional<detail::Dose>& dose) {
    return dose ? dissolved(world, named(dose->of)) : 0;
  };
  static_cast<void>(world.grid().live_phases());
  const double unused = held(reaction.uses);

  detail::Strip strip(world.grid(), detail::scalar_kernels(), 0, 0, detail::kChemistry, false,
                      nullptr);
  detail::carry_out(strip, reaction, {{{1, 1}, {2, 1}}});
  if (reaction.uses) {
    const double wanted = static_cast<double>(reaction.uses->amount) / detail::kWholeCell;
    EXPECT_NEAR(unused - held(reaction.uses), std::min(wanted, unused), 1e-6);
    if (unused < wanted) return;
  }
  EXPECT_EQ(matter_in(world) - matter, more_cells);
  if (reaction.pays_latent_heat) {
    EXPECT_NEAR(heat_in(world, heats), heat, 1);
  }
  for (int side = 0; side < 2 && is_plain; ++side) {
    const double celsius = world.temperature_at({1 + side, 1});
    EXPECT_EQ(std::abs(celsius - 15) < 0.01, reaction.heat == 0) << celsius;
  }
}

TEST(Books, EveryReactionMakesAndTakesJustWhatItSays) {
  const detail::PackTables& pack = standard().tables();
  for (const detail::Reaction& reaction : pack.reactions) {
    for (ElementId first = 0; first < static_cast<ElementId>(standard().size()); ++first) {
      for (ElementId second = 0;
           second < standard().size() && takes_part(pack, first, reaction.sides[0]); ++second) {
        if (takes_part(pack, second, reaction.sides[1])) audit(reaction, first, second);
      }
    }
  }
}

TEST(Books, ASealedCloudKeepsItsHeat) {
  World world = flask({40, 40});
  fill(world, {1, 1, 38, 30}, "cloud", at(99));
  fill(world, {1, 31, 38, 8}, "copper", at(1000));
  const std::map<ElementId, double> heats = heats_from(id_of(standard(), "cloud"));
  const double before = heat_in(world, heats);
  world.step(2000);
  EXPECT_NEAR(heat_in(world, heats) / before, 1, 1e-5);
}

TEST(Books, MudGivesBackItsWater) {
  World world = flask({12, 40});
  fill(world, {1, 35, 10, 3}, "mud");
  fill(world, {1, 38, 10, 1}, "hot_plate");
  ASSERT_TRUE(step_until(world, 3000, [&] { return count(world, "dirt") > 10; }));
  EXPECT_EQ(
      count(world, "mud") + count(world, "steam") + count(world, "cloud") + count(world, "water"),
      30);
}

TEST(Paint, StaysOnWhatBreaksMeltsAndSetsAgain) {
  constexpr Color kMagenta{255, 0, 255};
  World world = room({40, 50});
  fill(world, {10, 30, 20, 20}, "glass");
  for_each_cell_of(world, "glass", kEverywhere, [&](Point at) { world.set_tint(at, kMagenta); });
  const auto expect_painted = [&](const char* id) {
    EXPECT_GT(count(world, id), 20) << id;
    for_each_cell_of(world, id, kEverywhere,
                     [&](Point at) { EXPECT_EQ(world.tint_at(at), kMagenta) << id; });
  };
  fill(world, {18, 27, 3, 3}, "explosion");
  world.step(200);
  expect_painted("broken_glass");
  warm(world, {0, 0, 40, 50}, 1600);
  world.step(3);
  expect_painted("molten_glass");
  ASSERT_TRUE(runs_out(world, "molten_glass", 5000));
  expect_painted("glass");
}

}  // namespace
}  // namespace scree::test
