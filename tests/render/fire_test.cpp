// Flames, smoke and blasts, as they are seen.
#include "render/studio.h"

namespace scree::test {
namespace {

/// Logs on the floor, from x = 80 to 112 and y = 146 down, a second and a half after they were lit.
World bonfire(bool in_wind = false) {
  World world = stage({192, 160});
  if (in_wind) fill(world, {40, 100, 4, 60}, "fan");
  fill(world, {80, 146, 32, 14}, "wood");
  fill(world, {80, 145, 32, 1}, "ember");
  world.step(90);
  return world;
}

TEST(Flames, AreUnbrokenAndStandWellAboveTheirFuel) {
  const World world = bonfire();
  const Image image = render(world);
  constexpr Rect kBody{92, 128, 8, 14};
  EXPECT_LT(count(world, "fire", kBody), kBody.width * kBody.height * 6 / 10);
  EXPECT_GT(mean_over(image, kBody, [](Color color) { return color.red > 200; }), 0.9);
  EXPECT_GT(fiery(image, {70, 100, 52, 12}), 0.03);
}

TEST(Flames, RunFromWhiteThroughYellowToRed) {
  const auto color_of = [](double chance) {
    World world = stage({64, 64});
    world.fill({8, 8, 48, 48}, {.element = id_of(standard(), "fire"), .chance = chance});
    const Image image = render(world);
    return std::pair{mean_over(image, {20, 20, 24, 24}, [](Color color) { return color.green; }),
                     mean_over(image, {20, 20, 24, 24}, [](Color color) { return color.blue; })};
  };
  EXPECT_GT(color_of(1).second, 200);
  EXPECT_GT(color_of(0.3).first, 170);
  EXPECT_LT(color_of(0.3).second, 110);
  EXPECT_LT(color_of(0.1).first, 110);
}

TEST(Flames, LeanInTheWind) {
  // A flame wavers, so it is watched for a second.
  const auto lean = [](World world) {
    double sum = 0;
    for (int look = 0; look < 6; ++look, world.step(10)) {
      const Image image = render(world);
      sum += fiery(image, {96, 100, 50, 40}) - fiery(image, {46, 100, 50, 40});
    }
    return sum / 6;
  };
  EXPECT_NEAR(lean(bonfire()), 0, 0.04);
  EXPECT_GT(lean(bonfire(true)), 0.06);
}

TEST(FlamesAndSmoke, DoNotShowBeyondAWallOneCellThick) {
  for (const char* gas : {"fire", "steam"}) {
    for (int shift = 0; shift < 4; ++shift) {
      World world = stage({64, 64});
      const Rect box{16 + shift, 16 + shift, 29, 29};
      fill(world, box, "wall");
      fill(world, detail::grown(box, -1), "empty");
      const View unlit{.effects = Effects::kSome};
      const Image empty = render(world, unlit);
      fill(world, detail::grown(box, -1), gas);
      const Image full = render(world, unlit);
      EXPECT_GT(brightness(full, detail::grown(box, -4)), brightness(empty, box) + 60);
      for (int i = 0; i < 64 * 64; ++i) {
        const Point at{i % 64, i / 64};
        if (!box.contains(at)) {
          ASSERT_NEAR(pixel_at(full, at).red, pixel_at(empty, at).red, 12)
              << gas << shift << " " << i;
        }
      }
    }
  }
}

TEST(Smoke, IsSoftHidesTheSkyAndIsLitByFire) {
  World world = stage({128, 128}, TimeOfDay::kDay);
  world.fill({24, 24, 80, 50}, {.element = id_of(standard(), "soot"), .chance = 0.4});
  const Image day = render(world);
  EXPECT_LT(mean_over(day, {40, 36, 48, 26}, [](Color color) { return color.blue - color.red; }),
            16);
  for (int x = 40; x < 88; ++x)
    EXPECT_NEAR(pixel_at(day, {x, 50}).red, pixel_at(day, {x + 1, 50}).red, 20);

  world.set_time_of_day(TimeOfDay::kNight);
  const int dark = pixel_at(render(world), {64, 66}).red;
  fill(world, {56, 90, 16, 8}, "fire");
  EXPECT_GT(pixel_at(render(world), {64, 66}).red, dark + 40);
}

TEST(Smoke, ShowsInAPipeTooNarrowToBillowIn) {
  World world = stage({32, 32});
  fill(world, {14, 0, 4, 32}, "wall");
  fill(world, {15, 0, 2, 32}, "steam");
  EXPECT_GT(brightness(render(world), {15, 8, 2, 16}), 90);
}

TEST(Wood, IsScorchedBeforeItBurns) {
  World world = stage({32, 16});
  fill(world, {0, 0, 16, 16}, "wood");
  world.fill({16, 0, 16, 16}, {.element = id_of(standard(), "wood"), .temperature = 250});
  const Image image = render(world);
  EXPECT_LT(brightness(image, {16, 0, 16, 16}), brightness(image, {0, 0, 16, 16}) * 0.7);
}

TEST(Blast, FlashesAndSendsOutAShockUnlessCalmed) {
  World world = stage({256, 256}, TimeOfDay::kNight);
  fill(world, {122, 122, 12, 12}, "explosion");
  const auto more_than_calm = [&](Rect area) {
    return brightness(render(world), area) - brightness(render(world, {.calm = true}), area);
  };
  world.step(1);
  EXPECT_GT(more_than_calm({60, 120, 16, 16}), 5);
  world.step(20);
  double ring = 0;
  for (int x = 0; x < 60; ++x) ring = std::max(ring, more_than_calm({x, 124, 1, 8}));
  EXPECT_GT(ring, 15);
  EXPECT_NEAR(more_than_calm({0, 0, 8, 8}), 0, 1);
}

TEST(HotAir, ShimmersUnlessCalmed) {
  World world = stage({96, 128}, TimeOfDay::kDay);
  fill(world, {32, 124, 32, 4}, "hot_plate");
  world.step(150);
  const auto ripple = [&](View view) {
    const Image image = render(world, view);
    int sum = 0;
    for (int i = 0; i < 24 * 24; ++i) {
      const Point at{36 + i % 24, 90 + i / 24};
      sum += std::abs(pixel_at(image, at).blue - pixel_at(image, {at.x + 2, at.y}).blue);
    }
    return sum / (24.0 * 24);
  };
  EXPECT_GT(ripple({}), 1);
  EXPECT_LT(ripple({.calm = true}), 0.2);
}

TEST(Picture, FollowsFromTheWorldAloneWhateverWasDrawnBefore) {
  for (const View view :
       {View{}, View{.area = {70, 30, 200, 140}, .stride = 2}, View{.calm = true}}) {
    World world = stage({300, 200}, view.calm ? TimeOfDay::kNight : TimeOfDay::kDusk);
    fill(world, {0, 180, 300, 20}, "water");
    fill(world, {50, 120, 30, 10}, "wood");
    fill(world, {50, 119, 30, 1}, "ember");
    fill(world, {126, 60, 4, 4}, "explosion");
    world.fill({180, 50, 24, 24}, {.element = id_of(standard(), "brick"), .loose = true});
    fill(world, {250, 120, 12, 12}, "lava");
    Renderer renderer;
    Image image;
    for (int frame = 0; frame < 60; ++frame) {
      world.step(frame % 3);
      renderer.draw(world, view, image);
      ASSERT_TRUE(image.pixels == render(world, view).pixels) << frame;
    }
  }
}

TEST(Picture, OfStillSmokeAndLightCostsNothing) {
  World world = empty_world({64, 64}, {value_of(Pack::parse(R"(
    [elements.fog]
    movement = "gas"
    texture = "billows"
    [elements.lamp]
    glow = 1)")),
                                       1});
  fill(world, {0, 0, 64, 32}, "fog");
  fill(world, {30, 50, 4, 4}, "lamp");
  ASSERT_TRUE(step_until(world, 10, [&] { return world.at_rest(); }));
  Renderer renderer;
  Image image;
  renderer.draw(world, {}, image);
  world.step(10);
  EXPECT_EQ(renderer.draw(world, {}, image).size(), 0);
}

}  // namespace
}  // namespace scree::test
