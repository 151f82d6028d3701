#include "rules/events.h"

#include "support/soup.h"

namespace scree::test {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

/// Its elements' ids are the letters of the pictures.
Setting with_elements(const std::string& toml) { return {classic_with("[elements]\n" + toml)}; }

Events events_of(World& world, int steps) {
  world.collect_events(true);
  world.step(steps);
  return world.take_events();
}

/// All of an event but its step.
std::vector<std::string> told(const World& world, const Events& events) {
  constexpr std::array kKinds{"ignition", "blast", "phase", "reaction", "impact", "blow", "break"};
  std::vector<std::string> lines;
  lines.reserve(events.kept.size());
  for (const Event& event : events.kept) {
    lines.push_back((testing::Message()
                     << kKinds.at(static_cast<std::size_t>(event.kind)) << ' '
                     << letter_of(world.pack(), event.element)
                     << letter_of(world.pack(), event.other) << " at " << event.at.x << ','
                     << event.at.y << " of " << event.strength)
                        .GetString());
  }
  return lines;
}

TEST(Event, FuelThatCatchesIsAnIgnition) {
  World world = draw({"a#", "#b"}, with_elements(R"(
    a = { burning = true }
    b = { flammability = 1, burns_into = "c" }
    c = { temperature = 727 })"));
  const Events events = events_of(world, 3);
  EXPECT_THAT(picture(world), Shows({"a#", "#c"}));
  EXPECT_THAT(told(world, events), ElementsAre("ignition bc at 1,1 of 1000"));
}

TEST(Event, AChargeThatGoesOffIsABlast) {
  World world = draw({"###", "##a"}, with_elements("a = { blast = 9, decays_into = 'b' }\nb = {}"));
  const Events events = events_of(world, 3);
  EXPECT_THAT(picture(world), Shows({"###", "##b"}));
  EXPECT_THAT(told(world, events), ElementsAre("blast ab at 2,1 of 9"));
}

TEST(Event, MeltingIsAChangeOfPhase) {
  World world = draw({"#a"}, with_elements(R"(
    a = { conductivity = 1, when_hot = { at = 50, into = "b", latent_heat = 300 } }
    b = {})"));
  world.step(7);
  world.set_temperature({1, 0}, 500);
  const Events events = events_of(world, 3);
  EXPECT_THAT(picture(world), Shows({"#b"}));
  ASSERT_THAT(told(world, events), ElementsAre("phase ab at 1,0 of 300"));
  EXPECT_EQ(events.kept[0].step, 7);
}

TEST(Event, APairThatReactsIsOneReaction) {
  World world = draw({"#ab"}, with_elements(R"(
    a = { conductivity = 1 }
    b = {}
    [[reactions]]
    between = ["a", "b"]
    into = ["stone", "wood"]
    heat = -40)"));
  const Events events = events_of(world, 3);
  EXPECT_THAT(picture(world), Shows({"##T"}));
  EXPECT_THAT(told(world, events), ElementsAre("reaction ab at 1,0 of 40"));
}

/// What a grain tells as it falls so many cells onto `floor`.
std::vector<std::string> told_by_a_fall(int height, const std::string& floor) {
  std::vector<std::string> rows{"a"};
  rows.insert(rows.end(), height, ".");
  rows.insert(rows.end(), 3, floor);
  World world = draw(rows, with_elements("a = { movement = 'powder', max_speed = 3 }"));
  return told(world, events_of(world, 100));
}

TEST(Event, OnlyAFastLandingIsAnImpact) {
  EXPECT_THAT(told_by_a_fall(3, "#"), IsEmpty());
  EXPECT_THAT(told_by_a_fall(80, "#"), ElementsAre("impact a# at 0,80 of 49"));
  EXPECT_THAT(told_by_a_fall(80, "w"), ElementsAre("impact aw at 0,80 of 49"));
}

TEST(Event, WhatIsThrownAtACeilingIsAnImpact) {
  World world =
      draw({"#", ".", ".", "a"}, with_elements("a = { movement = 'powder', thrust = 6 }"));
  const Events events = events_of(world, 1);
  EXPECT_THAT(picture(world), Shows({"#", "a", ".", "."}));
  EXPECT_THAT(told(world, events), ElementsAre(testing::StartsWith("impact a# at 0,1")));
  EXPECT_NEAR(events.total(EventKind::kImpact).strength, 6 * 16, 12);
}

TEST(Event, APieceThatLandsIsABlowAndEachCellThatItLosesIsABreak) {
  World world = empty_world({40, 120}, {standard()});
  fill(world, {14, 0, 12, 12}, "glass", {.loose = true});
  const Events events = events_of(world, 90);
  ASSERT_FALSE(events.kept.empty());
  const Event& first = events.kept.front();
  EXPECT_EQ(first.kind, EventKind::kBlow);
  EXPECT_EQ(first.element, id_of(standard(), "glass"));
  EXPECT_NEAR(first.at.y, 119, 1);
  EXPECT_GT(events.total(EventKind::kBlow).strength, 1000);
  EXPECT_GT(count(world, "broken_glass"), 0);
  EXPECT_EQ(events.total(EventKind::kBreak).count, count(world, "broken_glass"));
}

TEST(Events, AreAllCountedAndAFairSampleOfEachKindIsKept) {
  World world = empty_world({600, 100}, with_elements(R"(
    a = { conductivity = 1, when_hot = { at = 50, into = "stone", latent_heat = 3 } }
    b = { blast = 1 })"));
  fill(world, kEverywhere, "a", {.temperature = 500});
  fill(world, {599, 0, 1, 1}, "b");
  const Events events = events_of(world, 1);
  EXPECT_EQ(events.total(EventKind::kPhaseChange), (EventTotal{59'999, 179'997}));
  ASSERT_EQ(events.kept.size(), kMaxEventsOfKind + 1);
  EXPECT_EQ(events.kept.front().kind, EventKind::kBlast);
  std::array<int, 4> quarters{};
  for (const Event& event : events.kept) ++quarters.at(event.at.y / 50 * 2 + event.at.x / 300);
  EXPECT_THAT(quarters, testing::Each(testing::Gt(40)));
  EXPECT_TRUE(std::is_sorted(events.kept.begin() + 1, events.kept.end(),
                             [](const Event& a, const Event& b) {
                               return std::pair(a.at.y, a.at.x) < std::pair(b.at.y, b.at.x);
                             }));
}

TEST(Events, AreGatheredOnlyWhileAskedForAndChangeNothing) {
  const auto burning_wood = [] {
    World world = empty_world({40, 20}, {standard()});
    fill(world, kEverywhere, "wood");
    fill(world, kEverywhere, "fire", {.chance = 0.1});
    return world;
  };
  World quiet = burning_wood();
  quiet.step(20);
  EXPECT_EQ(quiet.take_events(), Events{});

  World world = burning_wood();
  world.collect_events(true);
  world.set_execution({.threads = 1, .simd = false});
  world.step(20);
  EXPECT_EQ(world.hash(), quiet.hash());
  EXPECT_FALSE(world.take_events().kept.empty());
  EXPECT_EQ(world.take_events(), Events{});

  world.collect_events(false);
  world.step(20);
  EXPECT_EQ(world.take_events(), Events{});
}

TEST(Events, DoNotOutliveTheirPackOrTheirPast) {
  World world = draw({"a"}, with_elements("a = { blast = 9 }"));
  const Snapshot start = world.snapshot();
  world.collect_events(true);
  world.step();
  value_of(world.restore(start));
  EXPECT_EQ(world.take_events(), Events{});
  world.step();
  value_of(world.set_pack(classic()));
  EXPECT_EQ(world.take_events(), Events{});
  value_of(world.restore(start));
  world.step();
  EXPECT_EQ(world.take_events().kept.size(), 1);
}

}  // namespace
}  // namespace scree::test
