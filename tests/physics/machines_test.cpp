// Logic to build with, and machines that move things.
#include "physics/apparatus.h"
#include "world/operations.h"

namespace scree::test {
namespace {

void set(World& world, Rect area, const std::string& id, std::optional<int> setting,
         Side side = Side::kRight) {
  fill(world, area, id);
  for_each_cell_of(world, id, area, [&](Point at) {
    world.set_facing(at, side);
    if (setting) world.set_setting(at, *setting);
  });
}

int element(const std::string& id) { return id_of(standard(), id); }
bool is_lit(const World& world, Point at) { return world.element_at(at) == element("lamp_on"); }

World board() {
  World world = room({100, 60});
  world.set_solids(Solids::kStay);
  return world;
}

TEST(Crossing, KeepsTwoWiresApartHoweverThickItIs) {
  for (const int side : {1, 7}) {
    World world = board();
    fill(world, {10, 30, 80, 1}, "wire");
    fill(world, {50, 5, 1, 50}, "wire");
    fill(world, {50 - side / 2, 30 - side / 2, side, side}, "crossing");
    fill(world, {90, 30, 1, 1}, "lamp");
    fill(world, {50, 55, 1, 1}, "lamp");
    for (const Point source : {Point{9, 30}, {50, 4}, {50, 29 - side / 2}}) {
      fill(world, {source.x, source.y, 1, 1}, "battery");
      ASSERT_TRUE(comes_to_rest(world, 10));
      EXPECT_EQ(is_lit(world, {90, 30}), source.x == 9);
      EXPECT_EQ(is_lit(world, {50, 55}), source.x == 50);
      fill(world, {source.x, source.y, 1, 1}, "empty");
      ASSERT_TRUE(comes_to_rest(world, 10));
      EXPECT_EQ(count(world, "lamp_on"), 0);
    }
  }
}

TEST(Delay, PassesOnTheHalfSecondOfAPushButtonAsLateAsItIsSet) {
  World world = board();
  fill(world, {10, 10, 3, 3}, "push_button");
  set(world, {10, 13, 3, 3}, "delay", 20, Side::kDown);
  fill(world, {10, 16, 3, 3}, "lamp");
  for (int push = 0; push < 2; ++push) {
    value_of(world.apply(op::Flood{{10, 10}, id_of(standard(), "push_button_on")}));
    const auto start = world.steps();
    ASSERT_TRUE(appears(world, "lamp_on", 100));
    EXPECT_NEAR(world.steps() - start, 21, 1);
    ASSERT_TRUE(runs_out(world, "lamp_on", 100));
    EXPECT_NEAR(world.steps() - start, 51, 1);
    EXPECT_TRUE(comes_to_rest(world, 10));
  }
}

TEST(Radio, ReachesOnlyItsOwnChannel) {
  World world = board();
  set(world, {10, 10, 3, 3}, "transmitter", 7);
  for (const int channel : {7, 8}) set(world, {channel * 10, 40, 3, 3}, "receiver", channel);
  fill(world, {9, 10, 1, 1}, "battery");
  ASSERT_TRUE(comes_to_rest(world, 10));
  EXPECT_EQ(extent(world, "receiver_on"), (Rect{70, 40, 3, 3}));
  fill(world, {9, 10, 1, 1}, "empty");
  ASSERT_TRUE(comes_to_rest(world, 10));
  EXPECT_EQ(count(world, "receiver_on"), 0);
  EXPECT_EQ(world.setting_at({70, 40}), 7);
}

TEST(PressureSensor, GoesByItsThreshold) {
  World world = room({60, 60});
  vessel(world, {10, 10, 30, 30}, "wall");
  set(world, {10, 20, 2, 1}, "pressure_sensor", 300);
  set(world, {10, 30, 2, 1}, "pressure_sensor", 500);
  world.step(30);
  EXPECT_EQ(count(world, "pressure_sensor_on"), 0);
  fill(world, {20, 36, 10, 2}, "air_pump");
  world.step(900);
  EXPECT_EQ(extent(world, "pressure_sensor_on"), (Rect{11, 20, 1, 1}));
}

TEST(Detector, LearnsWhatTouchesItFirstAndAnswersOnlyToThat) {
  World world = board();
  fill(world, {0, 56, 100, 4}, "detector");
  for (const auto& [id, answers] : {std::pair{"salt", true}, {"sand", false}, {"salt", true}}) {
    fill(world, {40, 50, 4, 2}, id);
    world.step(40);
    EXPECT_EQ(count(world, "detector_on") > 0, answers) << id;
    fill(world, {0, 0, 100, 56}, "empty");
    world.step(20);
  }
}

TEST(Counter, ShowsEachDigitInTurnAndCountsPushes) {
  World world = scene("counter");
  const auto digit = [&] {
    constexpr std::array<Point, 7> kSegments{
        {{190, 47}, {200, 69}, {200, 109}, {190, 119}, {156, 109}, {156, 69}, {190, 83}}};
    constexpr std::array kDigits{"abcdef", "bc",    "abdeg",  "abcdg",
                                 "bcfg",   "acdfg", "acdefg", "abc"};
    std::string lit;
    for (int i = 0; i < 7; ++i)
      lit += is_lit(world, kSegments[i]) ? std::string(1, static_cast<char>('a' + i)) : "";
    return std::find(kDigits.begin(), kDigits.end(), lit) - kDigits.begin();
  };
  world.step(150);
  const auto first = digit();
  ASSERT_LT(first, 8);
  for (int tick = 1; tick <= 10; ++tick) {
    world.step(124);
    EXPECT_EQ(digit(), (first + tick) % 8);
  }
  value_of(world.apply(op::Flood{{32, 16}, id_of(standard(), "switch")}));
  const auto push = [&](Point button) {
    value_of(world.apply(op::Flood{button, id_of(standard(), "push_button_on")}));
    world.step(120);
  };
  push({18, 26});
  for (int pushes = 0; pushes < 4; ++pushes, push({8, 24})) EXPECT_EQ(digit(), pushes);
}

/// Water on the left and an empty tank on the right.
World tanks() {
  World world = room({120, 90});
  fill(world, {58, 20, 4, 70}, "wall");
  fill(world, {0, 60, 58, 30}, "water");
  return world;
}

TEST(Pump, LiftsWaterThroughAPipeOfAnyThicknessWhileItHasCurrent) {
  for (const int thick : {1, 3, 7}) {
    World world = tanks();
    fill(world, {20, 8, thick, 76}, "pipe");
    fill(world, {20, 8, 70 + thick, thick}, "pipe");
    fill(world, {90, 8, thick, 22}, "pipe");
    set(world, {19, 40, thick + 2, 5}, "pump", {}, Side::kUp);
    const int water = count(world, "water");
    world.step(60);
    EXPECT_EQ(count(world, "water", {62, 0, 60, 90}), 0);
    fill(world, {18, 41, 1, 1}, "battery");
    world.step(200);
    EXPECT_NEAR(count(world, "water", {62, 0, 60, 90}), 400, 6) << thick;
    EXPECT_EQ(count(world, "water", {0, 0, 58, 56}), 0) << thick;
    EXPECT_EQ(count(world, "water"), water);
  }
}

TEST(Valve, LetsAPipeLevelTwoTanksOnlyWhileItHasCurrent) {
  World world = tanks();
  fill(world, {40, 84, 40, 3}, "pipe");
  fill(world, {59, 84, 2, 3}, "valve");
  world.step(60);
  EXPECT_EQ(count(world, "water", {62, 0, 60, 90}), 0);
  fill(world, {59, 83, 1, 1}, "battery");
  world.step(1500);
  EXPECT_NEAR(count(world, "water", {62, 0, 60, 90}), count(world, "water") / 2.0, 90);
  EXPECT_TRUE(comes_to_rest(world, 3000));
}

TEST(Door, OpensWithCurrentAndShutsOnAFloodWithoutLosingAny) {
  World world = tanks();
  fill(world, {58, 70, 4, 20}, "door");
  const int water = count(world, "water");
  for (int turn = 0; turn < 2; ++turn) {
    const int before = count(world, "water", {62, 0, 60, 90});
    fill(world, {59, 69, 1, 1}, "battery");
    world.step(25);
    EXPECT_EQ(count(world, "door"), 0);
    fill(world, {59, 69, 1, 1}, "wall");
    world.step(30);
    EXPECT_EQ(count(world, "door"), 80);
    EXPECT_GT(count(world, "water", {62, 0, 60, 90}), before + 30);
    EXPECT_EQ(count(world, "water"), water);
  }
}

TEST(Door, ThatIsErasedWhileOpenIsGoneForGood) {
  World world = board();
  fill(world, {10, 10, 4, 10}, "door");
  fill(world, {10, 9, 1, 1}, "battery");
  world.step(3);
  value_of(world.apply(op::Brush{{{10, 19, 4, 1}}}));
  fill(world, {10, 9, 1, 1}, "empty");
  world.step(3);
  EXPECT_EQ(count(world, "door"), 36);
}

TEST(Sieve, LetsOnlyItsElementThrough) {
  World world = room({40, 80});
  set(world, {0, 40, 40, 5}, "sieve", element("water"));
  fill(world, {0, 20, 40, 10}, "water");
  fill(world, {10, 10, 10, 4}, "gravel");
  EXPECT_TRUE(comes_to_rest(world, 2000));
  EXPECT_GT(count(world, "water", {0, 45, 40, 40}), 390);
  EXPECT_EQ(count(world, "gravel", {0, 0, 40, 40}), 40);
}

TEST(Conveyor, CarriesGrainsAndSolidsAtItsSpeedEitherWay) {
  for (const std::string id : {"gravel", "wood"}) {
    for (const Side side : {Side::kRight, Side::kLeft}) {
      World world = room({200, 40});
      set(world, {1, 36, 198, 4}, "conveyor", {}, side);
      fill(world, {96, 28, 8, 6}, id, {.loose = true});
      ASSERT_TRUE(comes_to_rest(world, 400));
      const double start = centre(world, id).x;
      fill(world, {0, 37, 1, 3}, "battery");
      world.step(100);
      EXPECT_NEAR(centre(world, id).x - start, side == Side::kRight ? 50 : -50, 4) << id;
      fill(world, {0, 37, 1, 3}, "empty");
      EXPECT_TRUE(comes_to_rest(world, 400));
    }
  }
}

TEST(Piston, PushesGrainsAndSolidsAndDrawsBack) {
  for (const std::string id : {"sand", "wood"}) {
    World world = room({60, 80});
    fill(world, {18, 0, 24, 80}, "wall");
    fill(world, {20, 0, 20, 76}, "empty");
    set(world, {20, 72, 20, 4}, "piston", 30, Side::kUp);
    fill(world, id == "sand" ? Rect{20, 64, 20, 6} : Rect{24, 64, 12, 6}, id, {.loose = true});
    world.step(100);
    fill(world, {25, 76, 1, 1}, "battery");
    world.step(200);
    EXPECT_EQ(count(world, "piston_arm"), 600) << id;
    EXPECT_EQ(extent(world, id).bottom(), 42) << id;
    fill(world, {25, 76, 1, 1}, "wall");
    EXPECT_TRUE(comes_to_rest(world, 600));
    EXPECT_EQ(extent(world, id).bottom(), 72) << id;
  }
}

TEST(Motor, TurnsAWheelOnAnAxleAtItsSetting) {
  for (const int turns : {20, -10}) {
    World world = room({100, 100});
    fill(world, {35, 48, 31, 5}, "wood");
    set(world, {70, 72, 6, 6}, "motor", turns);
    world.step();
    world.set_pin({50, 50}, Pin::kAxle);
    world.step(100);
    EXPECT_NEAR(world.velocity_at({64, 50}).y, 0, 0.01);
    fill(world, {76, 72, 2, 2}, "battery");
    world.step(400);
    ASSERT_NE(world.grid().piece_at({50, 50}), nullptr);
    const double radians =
        static_cast<double>(world.grid().piece_at({50, 50})->spin) / detail::kPoseUnit;
    EXPECT_NEAR(radians * 3600 / 6.2832, turns, 0.5);
  }
}

TEST(Electromagnet, LiftsIronAndScrapButNotCopperOrSandAndLetsGo) {
  for (const auto& [id, is_lifted] :
       {std::pair{"iron", true}, {"scrap", true}, {"copper", false}, {"sand", false}}) {
    World world = room({80, 60});
    fill(world, {30, 38, 20, 4}, "electromagnet");
    fill(world, {37, 54, 6, 5}, id, {.loose = true});
    ASSERT_TRUE(comes_to_rest(world, 400));
    fill(world, {40, 37, 1, 1}, "battery");
    world.step(150);
    EXPECT_EQ(centre(world, id).y < 47, is_lifted) << id;
    fill(world, {40, 37, 1, 1}, "empty");
    EXPECT_TRUE(comes_to_rest(world, 400));
    EXPECT_GT(centre(world, id).y, 55) << id;
  }
}

TEST(Attractor, GathersWhatIsLooseAboutItself) {
  for (const char* id : {"sand", "water", "helium"}) {
    World world = room({160, 160});
    fill(world, {77, 57, 6, 6}, "attractor");
    fill(world, {95, 50, 10, 10}, id);
    world.step(400);
    EXPECT_GT(count(world, id, {62, 42, 36, 40}), 85) << id;
  }
}

TEST(Portal, SendsMatterToTheExitOnItsChannel) {
  World world = room({120, 60});
  for (const int x : {39, 79}) fill(world, {x, 0, 2, 60}, "wall");
  set(world, {0, 56, 39, 4}, "portal_in", 2);
  set(world, {58, 10, 4, 4}, "portal_out", 1);
  set(world, {98, 10, 4, 4}, "portal_out", 2);
  fill(world, {10, 20, 10, 10}, "sand");
  EXPECT_TRUE(comes_to_rest(world, 600));
  EXPECT_EQ(count(world, "sand", {81, 0, 40, 60}), 100);
}

TEST(Converter, TurnsWhatTouchesItIntoItsElement) {
  World world = room({40, 40});
  set(world, {0, 36, 40, 4}, "converter", element("oil"));
  fill(world, {10, 10, 10, 5}, "sand");
  world.step(300);
  EXPECT_EQ(count(world, "oil"), 50);
}

TEST(PoweredCloner, WorksOnlyWithCurrent) {
  World world = board();
  set(world, {40, 10, 6, 6}, "powered_cloner", element("sand"));
  EXPECT_TRUE(comes_to_rest(world, 5));
  fill(world, {40, 9, 1, 1}, "battery");
  world.step(30);
  EXPECT_GT(count(world, "sand"), 30);
  fill(world, {40, 9, 1, 1}, "empty");
  EXPECT_TRUE(comes_to_rest(world, 300));
}

TEST(Insulator, StopsHeatAndCurrentAndDoesNotBurn) {
  World world = board();
  fill(world, {40, 0, 1, 60}, "insulator");
  fill(world, {30, 50, 10, 10}, "lava");
  fill(world, {39, 20, 1, 1}, "battery");
  fill(world, {41, 0, 4, 60}, "lamp");
  world.step(300);
  EXPECT_EQ(count(world, "insulator"), 60);
  EXPECT_EQ(count(world, "lamp"), 240);
  EXPECT_EQ(world.temperature_at({41, 58}), 20);
}

TEST(SortingFactory, FillsEachBinWithOneThing) {
  World world = scene("sorting-factory");
  world.step(1200);
  for (const auto& [id, x] : {std::pair{"sand", 106}, {"coal", 139}, {"gravel", 171}}) {
    const Rect bin{x, 160, 29, 14};
    EXPECT_GT(count(world, id, bin), 150) << id;
    EXPECT_GT(count(world, id, bin) + count(world, "empty", bin), 29 * 14 - 60) << id;
  }
}

}  // namespace
}  // namespace scree::test
