// What a game does to a world, and asks of it.
#include <climits>
#include <cmath>
#include <random>

#include "physics/apparatus.h"
#include "scree/queries.h"
#include "scree/save.h"

namespace scree::test {
namespace {

World yard(Size size = {120, 80}) {
  return value_of(World::create(value_of(Pack::load("standard")), {size}));
}
ElementId id_in(const World& world, const char* id) { return world.pack().find(id).value(); }
Rect all_of(const World& world) { return {0, 0, world.size().width, world.size().height}; }

TEST(Swap, TakesHeatTintAndSolutesAlong) {
  World world = yard();
  world.paint({5, 5}, {.element = id_in(world, "water"), .temperature = 70, .velocity = {2, 0}});
  world.set_tint({5, 5}, Color{9, 8, 7});
  world.set_dissolved({5, 5}, id_in(world, "sugar"), 0.125);
  world.paint({90, 70}, {id_in(world, "sand")});
  world.swap_cells({5, 5}, {90, 70});
  EXPECT_EQ(world.element_at({5, 5}), id_in(world, "sand"));
  EXPECT_EQ(world.tint_at({5, 5}), std::nullopt);
  EXPECT_EQ(world.tint_at({90, 70}), (Color{9, 8, 7}));
  EXPECT_NEAR(world.temperature_at({90, 70}), 70, 0.1);
  EXPECT_EQ(world.velocity_at({90, 70}).x, 2);
  EXPECT_NEAR(world.dissolved_at({90, 70}).at(0).cells, 0.125, 0.001);
}

TEST(Copy, OfAWholeWorldHoldsAllItsState) {
  for (const char* name :
       {"welcome", "demolition", "diving-bell", "bulbs", "prism-and-lens", "titration"}) {
    World world = value_of(built_in_scene(name)).world;
    world.step(100);
    const std::uint64_t hash = world.hash();
    const std::string copy = value_of(world.copy(all_of(world)));
    world.fill({20, 20, 130, 60}, {.element = id_in(world, "lava")});
    ASSERT_TRUE(world.paste(copy, {}));
    EXPECT_EQ(world.hash(), hash) << name;
  }
}

TEST(Copy, CarriesABodyInFlightAndAPressedGas) {
  World world = yard({200, 200});
  world.fill({10, 170, 30, 30}, {id_in(world, "wall")});
  world.fill({14, 174, 22, 22}, {id_in(world, "argon")});
  world.step();
  ASSERT_TRUE(
      world.write_temperatures({14, 174, 22, 22}, std::vector<float>(std::size_t{22} * 22, 300)));
  world.push_body(value_of(world.create_body({20, 20, 10, 6}, {id_in(world, "wood")})), {0.25, 0},
                  0.02);
  world.step(10);
  ASSERT_TRUE(world.paste(value_of(world.copy({0, 0, 80, 200})), {100, 0}));
  world.step(20);
  const std::vector<Body> bodies = world.bodies();
  ASSERT_EQ(bodies.size(), 2);
  EXPECT_NEAR(bodies[1].x, bodies[0].x + 100, 0.1);
  EXPECT_NEAR(bodies[1].sine, bodies[0].sine, 0.01);
  EXPECT_GT(bodies[1].sine, 0.4);
  EXPECT_GT(world.pressure_at({120, 180}), 150);
  EXPECT_NEAR(world.pressure_at({120, 180}), world.pressure_at({20, 180}), 3);
}

TEST(Copy, LetsFallWhatItsBorderCutsFromItsHold) {
  World world = yard();
  world.fill({0, 10, 30, 4}, {id_in(world, "iron")});
  world.step(5);
  ASSERT_TRUE(world.paste(value_of(world.copy({10, 0, 30, 20})), {60, 0}));
  ASSERT_TRUE(world.paste(value_of(world.copy({0, 40, 5, 20})), {0, 0}));
  world.step(200);
  EXPECT_EQ(world.element_at({70, 79}), id_in(world, "iron"));
  EXPECT_EQ(world.element_at({15, 79}), id_in(world, "iron"));
  EXPECT_FALSE(value_of(World::create(value_of(Pack::load("classic"))))
                   .paste(value_of(world.copy({0, 0, 1, 1})), {}));
}

TEST(Explode, GoesOffInAWorldAtRestAndInItsSave) {
  World world = yard();
  world.fill({0, 60, 120, 20}, {id_in(world, "sand")});
  while (!world.at_rest()) world.step();
  ASSERT_TRUE(world.explode({60, 64}, 25));
  World saved = value_of(open_scene(save(world))).world;
  for (World* each : {&world, &saved}) each->step(8);
  EXPECT_EQ(world.element_at({60, 62}), kEmpty);
  EXPECT_EQ(world.counts()[id_in(world, "sand")], 2400);
  EXPECT_EQ(saved.hash(), world.hash());
}

TEST(SetVelocity, ThrowsWhatLiesStill) {
  World world = yard();
  world.fill({10, 79, 3, 1}, {id_in(world, "sand")});
  world.step(30);
  world.set_velocity({0, 70, 30, 10}, {2, -3});
  world.step(8);
  EXPECT_FALSE(cast_ray(world, {0, 79.5}, {120, 79.5}));
  EXPECT_GT(outlines(world, all_of(world), 0, Movement::kPowder).at(0).at(0).x, 20);
}

TEST(Body, IsWeighedAndPushedAboutItsCentre) {
  World world = yard();
  const int id = value_of(world.create_body({10, 10, 10, 4}, {id_in(world, "iron")}));
  world.push_body(id, {1, -0.5}, 0.1);
  const Body body = world.bodies().at(0);
  EXPECT_EQ(std::pair(body.x, body.y), std::pair(15.0, 12.0));
  EXPECT_NEAR(body.mass, 40 * world.pack().number(id_in(world, "iron"), "density").value() / 100,
              0.01);
  EXPECT_NEAR(body.velocity.x, 1, 1e-6);
  world.step(10);
  EXPECT_NEAR(world.bodies().at(0).x, 25, 1);
  EXPECT_NEAR(world.bodies().at(0).sine, std::sin(1), 0.05);
  EXPECT_FALSE(world.create_body({50, 10, 4, 4}, {id_in(world, "sand")}));
}

TEST(MoveBox, ClimbsLowStepsAndWadesThroughWater) {
  World world = yard();
  world.fill({20, 78, 100, 2}, {id_in(world, "wall")});
  world.fill({30, 70, 20, 8}, {id_in(world, "water")});
  world.fill({60, 74, 60, 4}, {id_in(world, "wall")});
  const Rect box{5, 73, 4, 7};
  EXPECT_EQ(move_box(world, box, {100, 0}).box, (Rect{16, 73, 4, 7}));
  EXPECT_EQ(move_box(world, box, {100, 0}, 3).box, (Rect{56, 71, 4, 7}));
  EXPECT_EQ(move_box(world, box, {100, 0}, 3, Movement::kLiquid).box.right(), 30);
  EXPECT_TRUE(move_box(world, box, {0, INT_MIN}).blocked_y);
  EXPECT_FALSE(move_box(world, box, {0, -1}).grounded);
}

World speckled(double chance) {
  World world = yard({40, 30});
  world.fill(all_of(world), {id_in(world, "wall"), chance});
  return world;
}

TEST(CastRay, FindsWhatSmallStepsAlongItDo) {
  const World world = speckled(0.05);
  std::mt19937 random(1);  // NOLINT(cert-msc*, bugprone-random-generator-seed): to be repeatable.
  const auto anywhere = [&] { return static_cast<double>(random() % 80'000) / 1000 - 20; };
  for (int ray = 0; ray < 200; ++ray) {
    const Position from{anywhere(), anywhere()};
    const Position to{anywhere(), anywhere()};
    std::optional<Point> found;
    for (int step = 0; step <= 20'000 && !found; ++step) {
      const Point at{static_cast<int>(std::floor(from.x + (to.x - from.x) * step / 20'000)),
                     static_cast<int>(std::floor(from.y + (to.y - from.y) * step / 20'000))};
      if (world.element_at(at) != kEmpty) found = at;
    }
    const std::optional<Hit> hit = cast_ray(world, from, to);
    EXPECT_EQ(hit ? std::optional(hit->cell) : std::nullopt, found) << ray;
  }
}

TEST(Outlines, EncloseJustTheMatterAndCanBeMadeCoarser) {
  const World world = speckled(0.6);
  std::int64_t twice_the_area = 0;
  for (const std::vector<Point>& loop : outlines(world, all_of(world))) {
    Point last = loop.back();
    for (const Point corner : loop) {
      twice_the_area += last.x * corner.y - last.y * corner.x;
      last = corner;
    }
  }
  EXPECT_EQ(twice_the_area, 2 * world.counts()[id_in(world, "wall")]);

  World slope = yard();
  for (int x = 0; x < 40; ++x) slope.fill({x, 79 - x, 1, 80}, {id_in(slope, "wall")});
  EXPECT_EQ(outlines(slope, all_of(slope)).at(0).size(), 82);
  EXPECT_LE(outlines(slope, all_of(slope), 1).at(0).size(), 4);
}

}  // namespace
}  // namespace scree::test
