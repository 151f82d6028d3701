// Light, water and the textures of solids, as they are seen.
#include "render/studio.h"

namespace scree::test {
namespace {

TEST(Light, ShowsWhatIsNearAtNightAndCastsASoftShadow) {
  World world = stage({192, 128}, TimeOfDay::kNight);
  fill(world, {120, 0, 72, 128}, "stone");
  const Image dark = render(world);
  const auto gain = [&](const Image& image, int y) {
    return brightness(image, {120, y, 4, 4}) - brightness(dark, {120, y, 4, 4});
  };
  fill(world, {84, 60, 8, 8}, "lamp_on");
  const Image open = render(world);
  EXPECT_GT(gain(open, 62), 20);

  fill(world, {104, 64, 2, 64}, "wall");
  const Image shaded = render(world);
  const auto share = [&](int y) { return gain(shaded, y) / gain(open, y); };
  EXPECT_GT(share(44), 0.9);
  EXPECT_THAT(share(62), testing::AllOf(testing::Gt(0.3), testing::Lt(0.8)));
  EXPECT_LT(share(80), 0.2);

  fill(world, {104, 64, 2, 64}, "glass");
  EXPECT_GT(gain(render(world), 80), 0.8 * gain(open, 80));
}

TEST(TimeOfDay, SetsTheSkyAndDimsAllButWhatGlowsAndLeavesTheFlatLookAlone) {
  std::vector<Image> images;
  std::vector<Image> flat;
  for (const TimeOfDay time : {TimeOfDay::kDay, TimeOfDay::kDusk, TimeOfDay::kNight}) {
    World world = stage({400, 32}, time);
    fill(world, {0, 16, 16, 16}, "stone");
    fill(world, {384, 16, 16, 16}, "lava");
    images.push_back(render(world));
    flat.push_back(render(world, {.look = Look::kFlat}));
  }
  EXPECT_GT(brightness(images[0], {100, 0, 50, 32}), 3 * brightness(images[1], {100, 0, 50, 32}));
  EXPECT_GT(brightness(images[1], {100, 0, 50, 32}), 2 * brightness(images[2], {100, 0, 50, 32}));
  EXPECT_LT(brightness(images[2], {0, 16, 16, 16}), brightness(images[1], {0, 16, 16, 16}) / 2);
  EXPECT_EQ(brightness(images[2], {384, 16, 16, 16}), brightness(images[1], {384, 16, 16, 16}));
  EXPECT_EQ(flat[0].pixels, flat[2].pixels);
}

TEST(Water, HasABrightSurfaceAndFoamsWhereItIsFast) {
  World world = stage({128, 64});
  fill(world, {0, 32, 128, 32}, "water");
  const Image calm = render(world);
  EXPECT_GT(brightness(calm, {0, 32, 128, 1}), brightness(calm, {0, 33, 128, 1}) + 30);
  world.fill({0, 32, 128, 32}, {.element = id_of(standard(), "water"), .velocity = Velocity{2, 0}});
  const Image fast = render(world);
  EXPECT_GT(brightness(fast, {0, 33, 128, 4}), brightness(calm, {0, 33, 128, 4}) + 25);
  EXPECT_LT(brightness(fast, {0, 60, 128, 4}), brightness(calm, {0, 60, 128, 4}) + 10);
}

TEST(Water, IsNoPalerUnderAHull) {
  World world = stage({192, 96});
  fill(world, {0, 16, 192, 80}, "water");
  fill(world, {72, 8, 48, 34}, "iron");
  fill(world, {74, 8, 44, 32}, "empty");
  const Image image = render(world);
  EXPECT_NEAR(brightness(image, {88, 48, 16, 8}), brightness(image, {8, 48, 16, 8}), 8);
}

TEST(Sand, IsDarkerUnderWaterButNotBesideATank) {
  const auto sand_by = [](const char* cover, Rect seen) {
    World world = stage({128, 64});
    fill(world, {0, 24, 128, 40}, "sand");
    fill(world, {0, 16, 64, 8}, cover);
    fill(world, {62, 0, 2, 64}, "glass");
    return brightness(render(world), seen);
  };
  EXPECT_LT(sand_by("water", {16, 26, 32, 8}), sand_by("stone", {16, 26, 32, 8}) * 0.85);
  EXPECT_NEAR(sand_by("water", {68, 26, 8, 8}), sand_by("stone", {68, 26, 8, 8}), 3);
}

/// The rows of an area that are paler than those above and below, by their green.
std::vector<int> courses_in(const Image& image, Rect area) {
  std::vector<int> rows;
  const auto green = [&](int y) {
    return mean_over(image, {area.x, area.y + y, area.width, 1},
                     [](Color color) { return color.green; });
  };
  for (int y = 1; y < area.height - 1; ++y) {
    if (green(y) > std::max(green(y - 1), green(y + 1)) + 20) rows.push_back(y);
  }
  return rows;
}

TEST(Brick, HasCoursesThatFallWithIt) {
  World world = stage({64, 200});
  world.fill({20, 4, 24, 20}, {.element = id_of(standard(), "brick"), .loose = true});
  const auto courses = [&] {
    int top = 0;
    while (world.element_at({30, top}) == kEmpty) ++top;
    return courses_in(render(world), {20, top, 24, 20});
  };
  world.step(5);
  const std::vector<int> first = courses();
  EXPECT_GE(first.size(), 4);
  for (int step = 0; step < 20; ++step) {
    world.step();
    EXPECT_EQ(courses(), first);
  }
}

TEST(Glass, ShowsTheSkyWithinABrightRim) {
  const auto pane = [](TimeOfDay time) {
    World world = stage({32, 32}, time);
    fill(world, {8, 8, 16, 16}, "glass");
    return render(world);
  };
  const Image dusk = pane(TimeOfDay::kDusk);
  EXPECT_GT(brightness(pane(TimeOfDay::kDay), {10, 10, 12, 12}),
            brightness(dusk, {10, 10, 12, 12}) + 60);
  EXPECT_GT(brightness(dusk, {8, 10, 1, 12}), brightness(dusk, {10, 10, 12, 12}) + 40);
}

TEST(Textures, FollowFromWhatAnElementDoesUnlessItHasItsOwn) {
  const auto block = [](const std::string& id, const std::string& key) {
    const Pack pack =
        value_of(Pack::parse("edition = 2\nextends = \"standard\"\n[elements." + id + "]\n" + key));
    World world = empty_world({32, 32}, {pack, 1});
    fill(world, {4, 4, 24, 24}, id);
    return render(world).pixels;
  };
  for (const auto& [id, texture] : {std::pair{"wood", "grain"},
                                    {"iron", "sheen"},
                                    {"ice", "clear"},
                                    {"ember", "coals"},
                                    {"water", "foam"},
                                    {"fire", "flame"},
                                    {"steam", "billows"}}) {
    EXPECT_EQ(block(id, ""), block(id, std::string("texture = \"") + texture + "\"")) << id;
    EXPECT_NE(block(id, ""), block(id, "texture = \"plain\"")) << id;
  }
}

TEST(Machines, HaveChevronsThatPointTheWayTheyFace) {
  for (const auto& [fan, way] : {std::pair{"fan", 1}, {"fan_left", -1}}) {
    World world = stage({32, 32});
    fill(world, {0, 0, 32, 32}, fan);
    const Image image = render(world);
    int tip = 12;
    while (brightness(image, {tip, 11, 1, 1}) < brightness(image, {12, 11, 4, 1})) ++tip;
    EXPECT_GT(brightness(image, {tip - way, 10, 1, 1}),
              brightness(image, {tip + way, 10, 1, 1}) + 30);
  }
}

}  // namespace
}  // namespace scree::test
