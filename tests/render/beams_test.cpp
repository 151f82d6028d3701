// Rays, lamps and real circuits, as they are seen.
#include "render/studio.h"
#include "scree/scene.h"

namespace scree::test {
namespace {

TEST(Beam, IsUnbrokenFromItsSourceToWhatItHits) {
  World world = stage({200, 20});
  fill(world, {2, 10, 1, 1}, "laser");
  fill(world, {180, 0, 5, 20}, "insulator");
  world.step(37);
  for (const Look look : {Look::kNormal, Look::kFlat}) {
    const Image image = render(world, {.look = look});
    for (int x = 4; x < 180; ++x) ASSERT_GT(pixel_at(image, {x, 10}).red, 200) << x;
    EXPECT_LT(pixel_at(image, {60, 8}).red, 80);
    EXPECT_LT(pixel_at(image, {190, 10}).red, 80);
  }
}

TEST(Picture, OfRaysAndMachinesFollowsFromTheWorldAlone) {
  for (const char* name : {"prism-and-lens", "bulbs", "reactor"}) {
    for (const View view :
         {View{}, View{.area = {30, 10, 150, 100}, .stride = 2}, View{.look = Look::kCircuit}}) {
      World world = value_of(built_in_scene(name)).world;
      fill(world, {70, 30, 4, 10}, "door");
      Renderer renderer;
      Image image;
      for (int step = 0; step < 40; ++step, world.step()) {
        if (step % 10 == 5) fill(world, {70, 29, 1, 1}, step % 20 == 5 ? "battery" : "empty");
        if (step == 20) fill(world, {0, 0, 22, 180}, "empty");
        renderer.draw(world, view, image);
        EXPECT_THAT(renderer.draw(world, view, image), testing::IsEmpty());
        ASSERT_TRUE(image.pixels == render(world, view).pixels) << name << " " << step;
      }
    }
  }
}

TEST(Bulbs, LookDimmerInSeriesAndShowTheirVoltageInTheCircuitLook) {
  World world = value_of(built_in_scene("bulbs")).world;
  world.step(5);
  const Image image = render(world);
  EXPECT_GT(brightness(image, {56, 46, 8, 8}), brightness(image, {124, 33, 8, 8}) + 30);
  const Image volts = render(world, {.look = Look::kCircuit});
  const auto redness = [](Color color) { return color.red - color.blue; };
  EXPECT_GT(mean_over(volts, {44, 21, 12, 1}, redness) + mean_over(volts, {44, 22, 12, 1}, redness),
            120);
  EXPECT_LT(mean_over(volts, {30, 78, 12, 1}, redness), -80);
}

}  // namespace
}  // namespace scree::test
