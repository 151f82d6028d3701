// Pieces against the mechanics of rigid bodies.
#include <map>

#include "physics/masonry.h"

namespace scree::test {
namespace {

double friction_of(const std::string& id) { return properties(id).friction / 1000.0; }

TEST(FreeFall, GoesByTheSquareOfTheTimeWhateverTheMass) {
  World world = room({60, 260});
  block(world, {5, 0, 6, 6}, "wood");
  block(world, {25, 0, 30, 20}, "gold");
  for (const int steps : {10, 20, 40, 60}) {
    world.step(steps - static_cast<int>(world.steps()));
    const double theory = kGravity * steps * steps / 2;
    EXPECT_NEAR(noted("fall " + std::to_string(steps), extent(world, "wood").y), theory, 1);
    EXPECT_NEAR(extent(world, "gold").y, theory, 1);
  }
}

TEST(FreeFall, AThrownPieceFollowsAParabola) {
  World world = room({220, 80});
  block(world, {5, 70, 6, 6}, "steel", thrown(3, -3));
  world.step(32);
  EXPECT_NEAR(extent(world, "steel").y, 70 - 9 / (2 * kGravity), 1);
  world.step(32);
  EXPECT_NEAR(extent(world, "steel").y, 70, 1);
  EXPECT_NEAR(extent(world, "steel").x, 5 + 3 * 64, 1);
}

TEST(Pendulum, SwingsWithThePeriodOfTheory) {
  for (const int length : {30, 60, 120}) {
    World world = room({100, 140});
    const Point axle{50, 5};
    fill(world, {49, 5, 3, length}, "steel", thrown(0, 0));
    world.set_pin(axle, Pin::kAxle);
    world.grab({50, 4 + length});
    world.pull({50 + length / 6, 4 + length});
    world.step(50);
    world.let_go();

    std::vector<double> crossings;
    for (double before = angle_of(pieces(world)[0]); crossings.size() < 5 && world.steps() < 900;) {
      world.step();
      const double now = angle_of(pieces(world)[0]);
      if (before * now < 0)
        crossings.push_back(static_cast<double>(world.steps()) - now / (now - before));
      before = now;
    }
    ASSERT_EQ(crossings.size(), 5);
    const double arm = (length - 1) / 2.0;
    const double gyration = (length * length + 9) / 12.0 + arm * arm;
    const double theory = 2 * std::numbers::pi * std::sqrt(gyration / (kGravity * arm));
    noted("theory " + std::to_string(length), theory);
    EXPECT_NEAR(noted("period " + std::to_string(length), (crossings[4] - crossings[0]) / 2),
                theory, theory / 100);
    EXPECT_EQ(world.pin_at(axle), Pin::kAxle);
  }
}

/// With the top of the ramp at (0, 30). The ramp is pinned to nothing: the edges hold it.
World ramp(const std::string& id, double angle) {
  World world = room({200, 260});
  slope(world, {0, 30}, {200, 30 + static_cast<int>(std::lround(200 * std::tan(angle)))}, id);
  return world;
}

/// A block is laid on a ramp of its own kind, and stopped there by hand.
bool slides(const std::string& id, int degrees) {
  World world = ramp(id, degrees * kDegree);
  const double rise = std::tan(degrees * kDegree);
  for (int x = 20; x < 50; ++x) {
    const int top = extent(world, id, {x, 0, 1, 260}).y;
    fill(world, {x, top - 5 - static_cast<int>(rise * 3), 1, 5 + static_cast<int>(rise * 3)}, id,
         kLoose);
  }
  world.step(150);
  return !world.at_rest() && pieces(world)[0].area.x > 24;
}

TEST(Friction, ABlockStartsToSlideAtTheAngleOfTheory) {
  for (const char* id : {"ice", "glass", "wood", "stone", "concrete"}) {
    const double theory = std::atan(friction_of(id)) / kDegree;
    int degrees = std::max(static_cast<int>(theory) - 4, 0);
    while (degrees < 50 && !slides(id, degrees)) ++degrees;
    noted(std::string("theory ") + id, theory);
    EXPECT_NEAR(noted(id, degrees), theory, 2.5) << id;
  }
}

TEST(Friction, StopsASlidingBlockInTheDistanceOfTheory) {
  for (const char* id : {"glass", "steel", "concrete"}) {
    World world = room({200, 30});
    fill(world, {0, 25, 200, 5}, id);
    block(world, {5, 20, 20, 5}, id, thrown(3, 0));
    ASSERT_TRUE(comes_to_rest(world, 300));
    const double theory = 9 / (2 * kGravity * friction_of(id));
    EXPECT_NEAR(extent(world, id, {0, 0, 200, 25}).x - 5, theory, theory / 25) << id;
  }
}

TEST(Rolling, ADiscGathersSpeedAtTwoThirdsTheRateOfSliding) {
  constexpr double kAngle = 20 * kDegree;
  World world = ramp("stone", kAngle);
  ball(world, {20, 23}, 12, "steel", kLoose);
  world.step(25);
  const auto speed = [&] {
    const Velocity mean = mean_velocity(world, "steel");
    return std::hypot(mean.x, mean.y);
  };
  const double before = speed();
  world.step(80);
  EXPECT_NEAR(noted("share", (speed() - before) / (80 * kGravity * std::sin(kAngle))), 2.0 / 3,
              0.12);
  EXPECT_NEAR(spin_of(pieces(world)[0]) * 12, speed(), speed() / 10);
}

TEST(Bouncing, RubberComesBackAndLeadDoesNot) {
  for (const char* id : {"rubber", "lead"}) {
    World world = room({40, 110});
    block(world, {15, 0, 10, 10}, id);
    world.step(48);
    int top = 110;
    for (int step = 0; step < 50; ++step, world.step()) top = std::min(top, extent(world, id).y);
    const double bounce = properties(id).bounce / 1000.0;
    EXPECT_NEAR(100 - top, 100 * bounce * bounce, 3) << id;
  }
}

TEST(Colliding, KeepsMomentum) {
  World world = room({200, 120});
  block(world, {10, 10, 12, 12}, "steel", thrown(3, 0));
  block(world, {50, 10, 12, 12}, "aluminium");
  world.step(25);
  const double steel = mean_velocity(world, "steel").x;
  const double aluminium = mean_velocity(world, "aluminium").x;
  EXPECT_NEAR((785 * steel + 270 * aluminium) / 785, 3, 0.05);
  EXPECT_NEAR(aluminium - steel, 3 * 0.3, 0.1);
}

TEST(Stack, OfTwentyBlocksStandsForAMinuteAndCostsNothing) {
  World world = room({60, 180});
  for (int i = 1; i <= 20; ++i)
    block(world, {22 + i % 3, 180 - 8 * i, 14, 8}, i % 2 == 0 ? "wood" : "brick");
  const Picture built = picture(world);
  // Asleep, it could not fall, so it is kept from that.
  for (int half_second = 0; half_second < 120; ++half_second) {
    std::vector<detail::Piece> woken(pieces(world).begin(), pieces(world).end());
    ASSERT_EQ(woken.size(), 20);
    ASSERT_EQ(woken[19].state, detail::PieceState::kAwake);
    woken[0].watches = {};
    detail::Records records = world.grid().records();
    records.set(std::move(woken));
    world.grid().replace_records(records);
    world.step(kStepsPerSecond / 2);
  }
  EXPECT_TRUE(comes_to_rest(world, 60));
  EXPECT_EQ(picture(world), built);
}

TEST(Toppling, ABlockFallsOffALedgeOnlyIfItsMiddleIsBeyondTheEdge) {
  for (const int overhang : {13, 17}) {
    World world = room({100, 60});
    fill(world, {0, 30, 40, 30}, "wall");
    block(world, {10 + overhang, 25, 30, 5}, "steel");
    ASSERT_TRUE(comes_to_rest(world, 600));
    EXPECT_EQ(extent(world, "steel").bottom() == 30, overhang < 15) << overhang;
  }
}

TEST(SeeSaw, TipsTowardTheGreaterMoment) {
  // Twice the weight, at a little under and a little over half the distance.
  for (const int distance : {16, 24}) {
    World world = room({121, 60});
    fill(world, {10, 30, 101, 3}, "steel");
    world.set_pin({60, 31}, Pin::kAxle);
    block(world, {18, 25, 5, 5}, "iron");
    block(world, {58 + distance, 20, 5, 10}, "iron");
    world.step(60);
    EXPECT_EQ(angle_of(pieces(world)[0]) > 0, distance > 20) << distance;
    EXPECT_GT(std::abs(angle_of(pieces(world)[0])), 0.01);
  }
}

TEST(SeeSaw, FlingsOneBlockWhenAnotherLandsOnIt) {
  World world = room({240, 125});
  fill(world, {60, 104, 120, 3}, "steel", kLoose);
  world.set_pin({120, 105}, Pin::kAxle);
  block(world, {62, 95, 8, 8}, "wood");
  block(world, {160, 5, 16, 16}, "iron");
  EXPECT_TRUE(step_until(world, 120, [&] { return extent(world, "wood").y < 40; }));
  world.step(100);
  EXPECT_EQ(count(world, "steel"), 360);
}

TEST(Turning, KeepsEveryCellWithItsTint) {
  World world = room({70, 70});
  fill(world, {15, 15, 41, 41}, "wood");
  for_each_cell_of(world, "wood", kEverywhere, [&](Point at) {
    world.set_tint(at, Color{static_cast<std::uint8_t>(at.x * 8 % 256),
                             static_cast<std::uint8_t>(at.y * 8 % 256), 0});
  });
  const auto tints = [&] {
    std::map<std::pair<int, int>, int> found;
    for_each_cell_of(world, "wood", kEverywhere, [&](Point at) {
      const Color tint = world.tint_at(at).value_or(Color{1, 1, 1});
      ++found[{tint.red, tint.green}];
    });
    return found;
  };
  const auto before = tints();
  world.set_pin({35, 35}, Pin::kAxle);
  world.grab({55, 35});
  for (int degrees = 0; degrees < 400; degrees += 2) {
    world.pull({35 + static_cast<int>(30 * std::cos(degrees * kDegree)),
                35 + static_cast<int>(30 * std::sin(degrees * kDegree))});
    world.step();
    ASSERT_EQ(tints(), before) << degrees;
  }
  EXPECT_NEAR(angle_of(pieces(world)[0]), 30 * kDegree, 15 * kDegree);
}

TEST(Falling, APieceBurnsMeltsAndConductsOnTheWay) {
  World world = room({90, 400});
  fill(world, {5, 0, 10, 8}, "wood", kLoose);
  fill(world, {5, 8, 10, 2}, "ember", kLoose);
  fill(world, {30, 0, 10, 10}, "wax", kLoose);
  fill(world, {30, 10, 10, 4}, "iron", {.temperature = 200, .loose = true});
  fill(world, {60, 0, 4, 4}, "battery", kLoose);
  fill(world, {64, 0, 10, 4}, "copper", kLoose);
  fill(world, {74, 0, 1, 1}, "lamp", kLoose);
  world.step(30);
  EXPECT_GT(extent(world, "lamp_on").y, 30);
  world.step(50);
  EXPECT_LT(count(world, "wood"), 80);
  EXPECT_LT(count(world, "wax"), 100);
  EXPECT_GT(extent(world, "ember").y, 200);
}

TEST(Walls, OneCellThickStopAnythingAtAnySpeed) {
  for (const Size size : {Size{1, 5}, {5, 1}, {3, 3}, {30, 1}, {12, 12}}) {
    for (const Velocity way : {Velocity{7, 7}, {-7, 3}, {0, 7}, {7, -2}}) {
      World world = room({121, 140});
      for (int i = 0; i <= 40; ++i) {
        for (const int side : {-1, 1}) fill(world, {60 + side * i, 120 - i, 1, 1}, "wall");
      }
      for (const int x : {20, 100}) fill(world, {x, 0, 1, 80}, "wall");
      block(world, {50, 30, size.width, size.height}, "steel", thrown(way.x, way.y));
      block(world, {45, 2, 25, 20}, "gold", thrown(0, 7));
      world.step(150);
      for (const char* id : {"steel", "gold"}) {
        for_each_cell_of(world, id, kEverywhere, [&](Point at) {
          ASSERT_LT(std::abs(at.x - 60), std::min(40, 120 - at.y)) << size.width;
        });
      }
      EXPECT_EQ(count(world, "steel") + count(world, "broken_steel"), size.width * size.height);
    }
  }
}

TEST(Sand, LetsABoulderRollDownASteepBank) {
  World world = room({240, 125});
  slope(world, {0, 50}, {150, 124}, "sand");
  ball(world, {19, 19}, 9, "stone", kLoose);
  EXPECT_TRUE(step_until(world, 400, [&] { return extent(world, "stone").x > 120; }));
}

TEST(Sand, IsDentedByAFallAndBuriesWhatItIsPouredOn) {
  const auto dent = [](int height) {
    World world = room({80, 160});
    fill(world, {0, 120, 80, 40}, "sand");
    block(world, {34, 108 - height, 12, 12}, "steel");
    EXPECT_TRUE(comes_to_rest(world, 600));
    const Rect lying = extent(world, "steel");
    fill(world, {20, 40, 40, 50}, "sand");
    EXPECT_TRUE(comes_to_rest(world, 900));
    EXPECT_NEAR(extent(world, "steel").y, lying.y, 2);
    EXPECT_GT(count(world, "sand", {40, 0, 1, lying.y}), 10);
    return lying.bottom() - 120;
  };
  EXPECT_LE(dent(0), 1);
  const int deep = dent(100);
  EXPECT_GE(deep, 4);
  EXPECT_LE(deep, 20);
}

}  // namespace
}  // namespace scree::test
