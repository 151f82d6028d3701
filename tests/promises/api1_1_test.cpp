// A program that uses all that version 1.1 added to include/scree.
#include <gmock/gmock.h>

#include "scree/queries.h"
#include "scree/render.h"
#include "scree/replay.h"
#include "scree/save.h"
#include "support/results.h"

namespace scree::test {
namespace {

static_assert(kMaxThrowSpeed >= 7 && kGripSteps == 60 && kMaxRays >= 100'000);
static_assert(kMaxCircuitCells >= 100'000 && kMaxBlast >= 48 && kMaxCharges >= 256);
static_assert(kMaxEventsOfKind >= 256 && kEventKinds >= 7);

class Api1Point1 : public testing::Test {
 protected:
  [[nodiscard]] ElementId id(const char* name) const { return world_.pack().find(name).value(); }

  World world_ = value_of(World::create(value_of(Pack::load("standard")), {.size = {64, 32}}));
};

TEST_F(Api1Point1, PacksAndScenes) {
  const Pack& pack = world_.pack();
  EXPECT_THAT(pack.info(id("door")).aliases, testing::Contains("hatch"));
  EXPECT_THAT(pack.tags(id("water")), testing::Contains("wet"));
  EXPECT_EQ(pack.number(id("water"), "when_hot.at"), 100);
  EXPECT_EQ(pack.text(id("water"), "when_hot.into"), "steam");
  const Scene scene =
      value_of(open_scene("paused = true", {.liquids = Liquids::kQuick, .solids = Solids::kStay}));
  EXPECT_TRUE(scene.caption.paused && scene.warnings.empty());
  EXPECT_EQ(std::pair(scene.world.liquids(), scene.world.solids()),
            std::pair(Liquids::kQuick, Solids::kStay));
}

TEST_F(Api1Point1, TheWorldsSettings) {
  world_.set_liquids(Liquids::kFlowing);
  world_.set_solids(Solids::kFall);
  for (const TimeOfDay time : {TimeOfDay::kDusk, TimeOfDay::kDay, TimeOfDay::kNight}) {
    world_.set_time_of_day(time);
    EXPECT_EQ(world_.time_of_day(), time);
  }
  for (const Side side : {Side::kUp, Side::kRight, Side::kDown, Side::kLeft}) {
    world_.set_open(side, true);
    EXPECT_TRUE(world_.is_open(side));
  }
  world_.set_air_temperature(-5);
  EXPECT_EQ(world_.air_temperature(), -5);
}

TEST_F(Api1Point1, ReadingAndSettingCells) {
  world_.paint({0, 31}, {id("water")});
  world_.set_dissolved({0, 31}, id("salt"), 0.01);
  const Dissolved salt = world_.dissolved_at({0, 31}).at(0);
  EXPECT_EQ(salt.of, id("salt"));
  EXPECT_EQ(salt.cells, world_.dissolved().at(0).cells);
  EXPECT_NEAR(world_.ph_at({0, 31}).value(), 7, 0.1);
  EXPECT_NEAR(world_.pressure_at({9, 9}), 101.3, 0.1);
  EXPECT_TRUE(!world_.voltage_at({9, 9}) && world_.current_at({9, 9}) == 0);
  const RayCounts rays = world_.rays();
  EXPECT_EQ(rays.light + rays.neutrons, 0);

  world_.paint({5, 31}, {id("resistor")});
  world_.set_setting({5, 31}, 50);
  world_.paint({7, 31}, {id("pump")});
  world_.set_facing({7, 31}, Side::kLeft);
  EXPECT_EQ(world_.setting_at({5, 31}), 50);
  EXPECT_EQ(world_.facing_at({7, 31}), Side::kLeft);

  world_.paint({20, 5}, {.element = id("sand"), .velocity = {.x = 1, .y = 0}});
  world_.set_velocity({20, 5, 1, 1}, Velocity{2, 0});
  EXPECT_NEAR(world_.velocity_at({20, 5}).x, 2, 0.1);
  world_.steer({1, -1});
}

TEST_F(Api1Point1, WholeAreas) {
  const Rect area{0, 0, 2, 1};
  std::array cells{id("wall"), kEmpty};
  std::array celsius{90.F, 20.F};
  ASSERT_TRUE(world_.write_cells(area, cells) && world_.write_temperatures(area, celsius));
  world_.swap_cells({0, 0}, {1, 0});
  ASSERT_TRUE(world_.paste(value_of(world_.copy(area)), {10, 10}));
  ASSERT_TRUE(world_.read_cells({10, 10, 2, 1}, cells) &&
              world_.read_temperatures({10, 10, 2, 1}, celsius));
  EXPECT_THAT(cells, testing::ElementsAre(kEmpty, id("wall")));
  EXPECT_NEAR(celsius[1], 90, 0.1);
}

TEST_F(Api1Point1, BodiesPinsAndTheHand) {
  const int made =
      value_of(world_.create_body({4, 4, 6, 6}, {.element = id("iron"), .loose = true}));
  world_.push_body(made, {1, 0}, 0.01);
  const Body body = world_.bodies().at(0);
  EXPECT_TRUE(body.id == made && body.awake && body.area.contains({4, 4}) && body.mass > 0);
  EXPECT_THAT((std::array{body.x, body.y, body.cosine, body.sine, body.velocity.x, body.spin}),
              testing::Pointwise(testing::DoubleNear(0.01), std::array{7., 7., 1., 0., 1., 0.01}));
  EXPECT_EQ(world_.body_at({5, 5}), made);
  world_.grab({5, 5});
  world_.pull({20, 5});
  world_.let_go();
  for (const Pin pin : {Pin::kAxle, Pin::kPin, Pin::kNone}) {
    world_.set_pin({5, 5}, pin);
    EXPECT_EQ(world_.pin_at({5, 5}), pin);
  }
}

TEST_F(Api1Point1, EventsAndRecordings) {
  World other = value_of(open_scene(save(world_))).world;
  Recording recording(world_);
  world_.collect_events(true);
  ASSERT_TRUE(world_.explode({30, 20}, 5, id("fire")));
  world_.step();
  const Events events = world_.take_events();
  const Event blast = events.kept.at(0);
  EXPECT_EQ(std::tuple(blast.kind, blast.at, blast.other, blast.strength, blast.step),
            std::tuple(EventKind::kBlast, Point{30, 20}, id("fire"), 5, 0U));
  EXPECT_EQ(events.total(blast.kind), (EventTotal{.count = 1, .strength = 5}));
  for (const EventKind kind : {EventKind::kIgnition, EventKind::kPhaseChange, EventKind::kReaction,
                               EventKind::kImpact, EventKind::kBlow, EventKind::kBreak}) {
    EXPECT_EQ(events.totals.at(static_cast<std::size_t>(kind)).count, 0);
  }
  EXPECT_TRUE(replay(other, recording.take()) && other.hash() == world_.hash());
}

TEST_F(Api1Point1, Queries) {
  world_.fill({0, 30, 64, 2}, {id("wall")});
  const Hit hit = cast_ray(world_, Position{.x = 5.5, .y = 0}, {5.5, 40}, Movement::kNone).value();
  EXPECT_EQ(std::tuple(hit.cell, hit.element, hit.at.y, hit.normal),
            std::tuple(Point{5, 30}, id("wall"), 30, Point{0, -1}));
  const BoxMove move = move_box(world_, {4, 4, 2, 4}, {1, 40}, 1, Movement::kPowder);
  EXPECT_TRUE(move.box.bottom() == 30 && !move.blocked_x && move.blocked_y && move.grounded);
  EXPECT_THAT(outlines(world_, {0, 0, 64, 32}, 0, Movement::kNone).at(0), testing::SizeIs(4));
}

TEST_F(Api1Point1, Drawing) {
  for (const Look look : {Look::kPressure, Look::kCircuit, Look::kThermal}) {
    for (const Effects effects : {Effects::kAll, Effects::kSome, Effects::kNone}) {
      const View view{
          .look = look, .effects = effects, .thermal = ThermalRange{.coldest = 0, .hottest = 50}};
      EXPECT_EQ(render(world_, view).size, world_.size());
    }
  }
}

}  // namespace
}  // namespace scree::test
