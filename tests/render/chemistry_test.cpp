// How solutions and pressure look.
#include <array>

#include "scree/render.h"
#include "support/survey.h"

namespace scree::test {
namespace {

Color shown_at(const World& world, Look look, Point at) {
  const Image image = render(world, {.look = look});
  const std::uint32_t pixel = image.pixels[at.y * image.size.width + at.x];
  return {static_cast<std::uint8_t>(pixel), static_cast<std::uint8_t>(pixel >> 8),
          static_cast<std::uint8_t>(pixel >> 16)};
}

TEST(Dye, ShowsMoreAsThereIsMoreOfIt) {
  World world = empty_world({3, 1}, {standard()});
  fill(world, kEverywhere, "water");
  for (const int x : {1, 2}) world.set_dissolved({x, 0}, id_of(standard(), "dye"), x * x * 0.005);
  for (const Look look : {Look::kNormal, Look::kFlat}) {
    for (const int x : {0, 1})
      EXPECT_LT(shown_at(world, look, {x, 0}).red + 20, shown_at(world, look, {x + 1, 0}).red);
  }
}

TEST(Indicator, IsRedInAcidGreenInWaterAndVioletInLye) {
  World world = empty_world({3, 1}, {standard()});
  const std::array ids{"acid", "water", "lye"};
  for (int x = 0; x < 3; ++x) {
    fill(world, {x, 0, 1, 1}, ids[x]);
    world.set_dissolved({x, 0}, id_of(standard(), "indicator"), 0.02);
    const Color color = shown_at(world, Look::kFlat, {x, 0});
    const std::array channels{color.red, color.green, color.blue};
    EXPECT_EQ(std::max_element(channels.begin(), channels.end()) - channels.begin(), x);
  }
}

TEST(PressureLook, IsLighterWhereThereIsMore) {
  World world = empty_world({30, 100}, {standard()});
  fill(world, {0, 30, 30, 70}, "water");
  fill(world, {0, 10, 12, 12}, "wall");
  fill(world, {1, 11, 10, 10}, "empty");
  fill(world, {5, 10, 1, 1}, "air_pump");
  world.step(900);
  const auto green = [&](Point at) { return shown_at(world, Look::kPressure, at).green; };
  EXPECT_LT(green({20, 20}), green({20, 60}));
  EXPECT_LT(green({20, 60}), green({20, 98}));
  EXPECT_LT(green({20, 98}), green({5, 15}));
}

}  // namespace
}  // namespace scree::test
