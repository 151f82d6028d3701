// A new player's first ten minutes, from the opening scene. The README's picture is taken here.
#include <gmock/gmock.h>

#include "desktop/desk.h"
#include "io/native/link.h"
#include "scree/save.h"
#include "support/shades.h"

namespace scree::desktop_test {
namespace {

constexpr Rect kPlot{160, 20, 80, 72};
constexpr Point kMenuButton{30, 26};
constexpr Point kToolsButton{1095, 802};
constexpr Point kBlueTint{1224, 441};
constexpr Point kNameField{300, 88};
constexpr Point kOpenCopiedLink{150, 346};
constexpr Point kTimelineEnd{808, 26};
constexpr Point kTextTab{807, 128};
constexpr Point kNewElementButton{720, 742};
constexpr Point kWorkshopText{1100, 500};

void draw_box(const Desk& desk, Point from, Point to, MouseButton button = kLeft) {
  desk.drag(at(from.x, from.y), at(to.x, to.y), button, "ctrl");
}

void build_house(const Desk& desk) {
  draw_box(desk, {kPlot.x, kPlot.y}, {kPlot.right(), kPlot.bottom()}, kRight);
  desk.press("3 o");
  desk.drag(at(164, 72), at(236, 91));
  desk.press("b");
  draw_box(desk, {160, 70}, {240, 79}, kRight);

  desk.press("4 bracketleft bracketleft bracketleft");
  draw_box(desk, {178, 51}, {222, 79});
  desk.drag(at(173, 54), at(200, 30), kLeft, "shift");
  desk.drag(at(200, 30), at(227, 54), kLeft, "shift");
  desk.click(at(200, 44), kLeft, "ctrl+shift");  // The gable.
  desk.press("t");
  desk.click(kToolsButton);
  desk.click(kBlueTint);
  desk.press("Escape");
  draw_box(desk, {170, 26}, {230, 50});
  desk.press("3");
  draw_box(desk, {212, 30}, {217, 46});          // The chimney.
  draw_box(desk, {184, 62}, {194, 79}, kRight);  // The door.
  draw_box(desk, {203, 59}, {215, 69}, kRight);  // A window.
}

int wood_in(const World& world) { return count(world, "wood", kPlot); }

void burn_and_rewind(const Desk& desk) {
  const World built = desk.world();
  const int whole = wood_in(built);
  ASSERT_GT(whole, 900);
  desk.press("space");
  ASSERT_TRUE(eventually([&] { return desk.world().steps() > built.steps() + 60; }));

  desk.press("5");
  draw_box(desk, {170, 50}, {178, 79});

  ASSERT_TRUE(eventually([&] { return wood_in(desk.world()) < whole * 2 / 3; }));
  desk.press("space");
  const World burnt = desk.world();

  ASSERT_TRUE(eventually([&] {
    desk.press("z");
    return wood_in(desk.world()) == whole;
  }));
  desk.drag({kTimelineEnd.x - 100, kTimelineEnd.y}, {kTimelineEnd.x + 60, kTimelineEnd.y});
  EXPECT_EQ(desk.world().hash(), burnt.hash());
}

void invent_an_element(const Desk& desk) {
  desk.press("w");
  desk.click(kTextTab);
  desk.click(kNewElementButton);
  desk.click(kWorkshopText);
  desk.press("ctrl+End");
  desk.type("flamability = 0.5");
  EXPECT_TRUE(desk.complains());
  desk.photograph("workshop");
  desk.press("Home Right Right Right");
  desk.type("m");
  desk.press("End Return");
  desk.type("burns");
  desk.press("Tab");
  desk.type("emb");
  desk.press("Tab");
  desk.press("Escape");
  draw_box(desk, {120, 40}, {139, 49});
  EXPECT_EQ(count(desk.world(), "slime"), 200);
  EXPECT_THAT(write_scene(desk.world()),
              testing::HasSubstr("flammability = 0.5\nburns_into = \"ember\""));
}

void share(const Desk& desk) {
  const World world = desk.world();
  desk.press("shift+l");
  std::string link;
  ASSERT_TRUE(eventually([&] {
    link = desk.run({"xclip", "-quiet", "-out", "-selection", "clipboard"});
    return !link.empty();
  }));
  desk.photograph("share");
  EXPECT_TRUE(link.starts_with("http"));
  EXPECT_EQ(test::hash_without_shades(value_of(open_scene(value_of(io::read_link(link)))).world),
            test::hash_without_shades(world));

  desk.press("Escape shift+v c");
  ASSERT_TRUE(desk.shows(at(200, 86), "empty"));
  desk.click(kMenuButton);
  desk.click(kOpenCopiedLink);
  EXPECT_TRUE(desk.shows(at(200, 86), "stone"));
}

TEST(Walk, BuildsAHouseBurnsItRewindsInventsAndShares) {
  Desk desk;
  const auto game = desk.start();
  desk.press("space shift+v");
  build_house(desk);
  desk.press("ctrl+s");
  desk.enter("world");
  ASSERT_TRUE(eventually([&] { return desk.title().starts_with("world"); }));
  desk.click(kMenuButton);
  desk.click(kNameField);
  desk.type("My first house");
  desk.press("Escape");
  ASSERT_TRUE(eventually([&] { return desk.title().starts_with("My first house"); }));

  ASSERT_NO_FATAL_FAILURE(burn_and_rewind(desk));
  EXPECT_THAT(desk.title(), testing::StartsWith("My first house")) << "saving keeps the name";
  desk.press("bracketright bracketright bracketright");
  desk.point(at(172, 60));
  desk.photograph("house");
  invent_an_element(desk);
  share(desk);
}

TEST(Walk, MakesAPurpleLiquidThatFloatsAndExplodes) {
  constexpr Point kNewElement{717, 302};
  constexpr Point kLiquid{822, 374};
  constexpr Point kPurple{921, 439};
  constexpr Point kLeftOfWater{870, 644};
  constexpr Point kExplodesOnceScrolled{920, 397};
  Desk desk;
  const auto game = desk.start({desk.home.write("pool.toml", R"(size = [320, 180]
      fill = [{ element = "wall", rect = [98, 150, 44, 30] }, { element = "water", rect = [100, 150, 40, 28] },
              { element = "empty", rect = [100, 150, 40, 10] }])")});
  desk.press("space ctrl+s");
  desk.enter("world");
  ASSERT_TRUE(eventually([&] { return desk.title().starts_with("world"); }));
  desk.press("w");
  for (const Point control : {kNewElement, kLiquid, kPurple, kLeftOfWater}) desk.click(control);
  for (int notch = 0; notch < 5; ++notch) desk.click(kLeftOfWater, kWheelDown);
  desk.click(kExplodesOnceScrolled);
  desk.photograph("form");
  desk.press("Escape");

  draw_box(desk, {100, 174}, {139, 177});
  desk.press("space");
  ASSERT_TRUE(eventually([&] {
    return count(desk.world(), "my_liquid", {100, 160, 40, 4}) > 150;
  }));
  const Color color = desk.world().pack().info(*desk.world().pack().find("my_liquid")).color;
  EXPECT_GT(std::min(color.red, color.blue), color.green + 40);
  desk.press("5");
  draw_box(desk, {110, 158}, {130, 160});
  EXPECT_TRUE(eventually([&] { return count(desk.world(), "my_liquid") < 40; }));
  const Rect beyond_the_pool{144, 0, 176, 180};
  EXPECT_TRUE(eventually([&] { return count(desk.world(), "water", beyond_the_pool) > 0; }))
      << "the blast throws water out";
}

}  // namespace
}  // namespace scree::desktop_test
