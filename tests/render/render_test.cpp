#include "scree/render.h"

#include <gmock/gmock.h>

#include <array>
#include <climits>
#include <cmath>
#include <random>
#include <set>

#include "support/scratch.h"

namespace scree {
namespace {

using test::value_of;

constexpr View kFlat{.look = Look::kFlat};

/// The classic seven, and some that stay where they are put.
World studio(Size size) {
  static const Pack pack = value_of(Pack::parse(R"(extends = "classic"
    [elements.lamp]
    color = "#20ff20"
    glow = 1
    [elements.neon]
    color = "#808080"
    jitter = 60
    flickers = true
    [elements.pane]
    color = "#ffffff"
    opacity = 0.25)"));
  return value_of(World::create(pack, {.size = size}));
}

void put(World& world, const char* id, Rect area) {
  world.fill(area, {world.pack().find(id).value()});
}

Color color_at(const Image& image, Point at) {
  const std::uint32_t pixel = image.pixels.at(at.y * image.size.width + at.x);
  EXPECT_EQ(pixel >> 24, 255);
  return {static_cast<std::uint8_t>(pixel), static_cast<std::uint8_t>(pixel >> 8),
          static_cast<std::uint8_t>(pixel >> 16)};
}

double luminance(Color color) {
  const auto linear = [](int channel) { return std::pow(channel / 255.0, 2.2); };
  return 0.2126 * linear(color.red) + 0.7152 * linear(color.green) + 0.0722 * linear(color.blue);
}

TEST(Flat, ACellIsItsElementsColourMadeLighterOrDarker) {
  World world = studio({200, 1});
  put(world, "wood", {0, 0, 200, 1});
  const Image image = render(world, kFlat);
  std::set<int> shades;
  for (int x = 0; x < 200; ++x) {
    const Color color = color_at(image, {x, 0});
    const int lighter = color.red - 115;
    EXPECT_EQ(color.green, 74 + lighter);
    EXPECT_EQ(color.blue, 42 + lighter);
    shades.insert(lighter);
  }
  EXPECT_EQ(*shades.begin(), -16);
  EXPECT_EQ(*shades.rbegin(), 16);
}

TEST(Flat, AShadeTravelsWithItsGrain) {
  World world = studio({40, 9});
  put(world, "sand", {0, 0, 40, 1});
  const Image before = render(world, {.area = {0, 0, 40, 1}, .look = Look::kFlat});
  world.step(8);
  EXPECT_EQ(render(world, {.area = {0, 8, 40, 1}, .look = Look::kFlat}).pixels, before.pixels);
}

TEST(Flicker, ChangesEveryStepEvenAtRestUnlessCalmed) {
  World world = studio({20, 20});
  put(world, "neon", {0, 0, 20, 20});
  for (const View view : {kFlat, View{}, View{.calm = true}}) {
    Renderer renderer;
    Image image;
    renderer.draw(world, view, image);
    for (int step = 0; step < 5; ++step) {
      const Image before = image;
      world.step();
      renderer.draw(world, view, image);
      EXPECT_EQ(image.pixels == before.pixels, view.calm);
    }
  }
}

TEST(Glow, LightsWhatIsNearInItsOwnColourAndEvenly) {
  World world = studio({256, 64});
  put(world, "stone", {140, 0, 116, 64});
  const Image dark = render(world);
  put(world, "lamp", {120, 24, 16, 16});
  const Image lit = render(world);
  const auto gain = [&](Point at) { return color_at(lit, at).green - color_at(dark, at).green; };
  EXPECT_GT(gain({141, 32}), 10);
  EXPECT_GT(gain({118, 32}), gain({105, 32}));
  EXPECT_NEAR(gain({118, 32}), gain({137, 32}), 1);
  EXPECT_EQ(gain({10, 32}), 0);
  EXPECT_LT(color_at(lit, {118, 32}).red - color_at(dark, {118, 32}).red, gain({118, 32}) / 3);
}

TEST(Glow, GrowsWithTemperature) {
  double surface = -1;
  double beside = -1;
  for (const double celsius : {20, 900, 1300, 2000}) {
    World world = studio({64, 64});
    world.fill({24, 24, 16, 16}, {.element = *world.pack().find("wood"), .temperature = celsius});
    const Image image = render(world);
    EXPECT_LT(std::exchange(surface, luminance(color_at(image, {30, 30}))),
              luminance(color_at(image, {30, 30})));
    EXPECT_LT(std::exchange(beside, luminance(color_at(image, {22, 30}))),
              luminance(color_at(image, {22, 30})));
  }
}

TEST(Normal, GasesAreTranslucentAndLiquidsDeep) {
  World world = studio({192, 64});
  const Image sky = render(world);
  put(world, "smoke", {0, 0, 8, 64});
  put(world, "pane", {19, 0, 3, 64});
  put(world, "water", {64, 0, 128, 64});
  const Image image = render(world);
  EXPECT_GT(color_at(image, {4, 30}).red, color_at(sky, {4, 30}).red);
  EXPECT_LT(color_at(image, {4, 30}).red, color_at(render(world, kFlat), {4, 30}).red);
  EXPECT_NEAR(color_at(image, {20, 30}).red, 255 * 0.25 + color_at(sky, {20, 30}).red * 0.75, 8);
  EXPECT_LT(luminance(color_at(image, {130, 60})), luminance(color_at(image, {130, 1})) / 2);
}

TEST(Normal, ALakeIsAsDeepAtTheWorldsEdgesAsInItsMiddle) {
  for (const Size size : {Size{150, 70}, {141, 67}, {3, 70}}) {
    World world = studio(size);
    put(world, "water", {0, 0, size.width, size.height});
    const Image image = render(world);
    const auto blue = [&](Rect area) {
      double sum = 0;
      for (int y = area.y; y < area.bottom(); ++y) {
        for (int x = area.x; x < area.right(); ++x) sum += color_at(image, {x, y}).blue;
      }
      return sum / area.width / area.height;
    };
    EXPECT_NEAR(blue({size.width - 1, 20, 1, 40}), blue({0, 20, 1, 40}), 4);
    EXPECT_LT(blue({0, size.height - 1, size.width, 1}), blue({0, 50, size.width, 4}) + 4);
  }
}

TEST(Thermal, GetsLighterAllTheWayUp) {
  double last = -1;
  for (const double celsius : {-200, -100, 0, 10, 20, 60, 100, 200, 300, 500, 1000, 2000, 3000}) {
    const double next = luminance(thermal_color(celsius));
    EXPECT_GT(next, last) << celsius;
    last = next;
  }
  World world = studio({3, 1});
  for (const double celsius : {kMinTemperature, 100.0, kMaxTemperature}) {
    world.fill({0, 0, 1, 1}, {.element = *world.pack().find("stone"), .temperature = celsius});
    EXPECT_EQ(color_at(render(world, {.look = Look::kThermal}), {0, 0}), thermal_color(celsius));
  }
}

TEST(View, ShowsItsAreaAndThinsItOut) {
  World world = studio({200, 100});
  put(world, "stone", {90, 60, 1, 1});
  const Color stone = color_at(render(world, kFlat), {90, 60});
  const Image part = render(world, {.area = {60, 30, 500, 500}, .stride = 3, .look = Look::kFlat});
  EXPECT_EQ(part.size, (Size{47, 24}));
  EXPECT_EQ(color_at(part, {10, 10}), stone);
  EXPECT_EQ(render(world, {.area = {300, 0, 5, 5}}).size, Size{});
}

TEST(View, IsLitByWhatLiesJustOutsideIt) {
  World world = studio({256, 64});
  put(world, "lamp", {116, 24, 12, 12});
  EXPECT_EQ(color_at(render(world, {.area = {128, 0, 64, 64}}), {2, 30}),
            color_at(render(world), {130, 30}));
}

TEST(Renderer, RedrawsOnlyNearAChangeAndNothingAtRest) {
  World world = studio({1024, 512});
  put(world, "lamp", {900, 400, 9, 9});
  Renderer renderer;
  Image image;
  renderer.draw(world, {}, image);
  world.step(5);
  EXPECT_EQ(renderer.draw(world, {}, image).size(), 0);
  put(world, "stone", {20, 20, 2, 2});
  for (const Rect& area : renderer.draw(world, {}, image))
    EXPECT_EQ(intersect(area, {0, 0, 128, 128}), area);
}

TEST(Canvas, TakesThePictureAtItsPitchAndKeepsWhatLiesBeside) {
  World world = studio({70, 3});
  put(world, "wood", {60, 1, 10, 2});
  const Image wanted = render(world);
  ASSERT_EQ(picture_size(world), wanted.size);

  // A host that draws into two buffers by turns gets the whole picture in each.
  Renderer renderer;
  std::array<std::array<std::uint32_t, 2 * 100 + 70>, 2> buffers{};
  for (auto& buffer : buffers) {
    value_of(renderer.draw(world, {}, Canvas{buffer, 100}));
    for (std::size_t i = 0; i < buffer.size(); ++i) {
      ASSERT_EQ(buffer[i], i % 100 < 70 ? wanted.pixels[i / 100 * 70 + i % 100] : 0) << i;
    }
  }
  EXPECT_EQ(value_of(renderer.draw(world, {}, Canvas{buffers[1], 100})).size(), 0);
}

TEST(Canvas, IsRefusedIfItIsTooSmall) {
  const World world = studio({4, 3});
  std::array<std::uint32_t, 13> pixels{};
  for (const int pitch : {-1, 3, 5, INT_MAX}) {
    EXPECT_EQ(test::error_of(Renderer().draw(world, {}, Canvas{pixels, pitch})),
              "the canvas is too small for a picture of 4x3");
  }
  EXPECT_EQ(pixels[0], 0);
}

/// Copies the pixels of an area, as a shell uploads them.
void upload(const Image& from, Rect area, Image& to) {
  to.pixels.resize(from.pixels.size());
  for (int y = area.y; y < area.bottom(); ++y) {
    const int start = y * from.size.width + area.x;
    std::copy_n(&from.pixels[start], area.width, &to.pixels[start]);
  }
}

TEST(Renderer, DirtyAreasAlwaysAddUpToAFreshPicture) {
  std::mt19937 random(7);
  const auto below = [&](int limit) { return static_cast<int>(random() % limit); };
  for (int round = 0; round < 24; ++round) {
    const Size size{below(400) + 1, below(300) + 1};
    World world = studio(size);
    const View view{.area = {below(size.width), below(size.height), below(400) + 1, below(300) + 1},
                    .stride = round % 2 == 0 ? 1 : below(4) + 1,
                    .look = round % 4 < 3 ? Look::kNormal : static_cast<Look>(below(5))};
    Renderer renderer;
    Image image;
    Image shown;
    for (int frame = 0; frame < 25; ++frame) {
      const Point at{below(size.width), below(size.height)};
      world.fill({at.x, at.y, below(50), below(50)},
                 {.element = static_cast<ElementId>(below(world.pack().size())),
                  .temperature = below(3) * 600});
      world.set_tint(at, Color{200, 0, 90});
      world.step(below(3));
      for (const Rect& area : renderer.draw(world, view, image)) upload(image, area, shown);
      ASSERT_TRUE(shown.pixels == render(world, view).pixels)
          << "round " << round << ", frame " << frame;
    }
  }
}

}  // namespace
}  // namespace scree
