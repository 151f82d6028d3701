// Creatures are drawn as figures, which leave no trace behind them.
#include "render/pixel.h"
#include "scree/render.h"
#include "scree/scene.h"
#include "support/survey.h"

namespace scree::test {
namespace {

TEST(Figure, StandsOnItsCellAndWearsItsTint) {
  World world = empty_world({20, 20}, {standard()});
  const Image bare = render(world);
  fill(world, {10, 19, 1, 1}, "hero");
  world.set_tint({10, 19}, Color{1, 200, 3});
  const Image image = render(world);
  const auto differs = [&](int x, int y) {
    return image.pixels[y * 20 + x] != bare.pixels[y * 20 + x];
  };
  EXPECT_TRUE(differs(10, 13) && !differs(10, 12));
  EXPECT_EQ(detail::color_of(image.pixels[15 * 20 + 10]), (Color{1, 200, 3}));
}

TEST(Figures, KeptUpToDateAreAsAFreshPictureHasThem) {
  World world = value_of(built_in_scene("village")).world;
  for (const View view : {View{}, View{.area = {70, 60, 140, 38}}}) {
    Renderer renderer;
    Image image;
    for (int frame = 0; frame < 30; ++frame, world.step(5)) {
      renderer.draw(world, view, image);
      ASSERT_EQ(image.pixels, render(world, view).pixels) << frame;
    }
  }
}

}  // namespace
}  // namespace scree::test
