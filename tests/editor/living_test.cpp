// Painting and steering creatures, labels, favourites, and the live pictures of elements.
#include "editor/settings.h"
#include "editor/tools/hand.h"
#include "editor/ui/showcase.h"
#include "editor/yard.h"
#include "scree/save.h"
#include "scree/scene.h"
#include "support/survey.h"

namespace scree::editor {
namespace {

class Living : public Yard {
 protected:
  void put_hero_down() {
    run("clear");
    take("hero", 7);
    click({60, world().size().height - 4});
    frames(40);
  }
  [[nodiscard]] Rect hero() const { return test::extent(world(), "hero"); }
};

TEST_F(Living, ABrushPutsDownAFewPeopleAndBuriesNone) {
  run("pause");
  box("stone", {40, 40}, {80, 60});
  const std::int64_t stone = count("stone");
  run("tool_round");
  take("human", 31);
  click({60, 38});
  EXPECT_THAT(count("human"), testing::AllOf(testing::Ge(2), testing::Le(9)));
  EXPECT_EQ(count("stone"), stone);
}

TEST_F(Living, KeysSteerForAsLongAsTheyAreHeldAndRewindFollows) {
  put_hero_down();
  ASSERT_EQ(count("hero"), 1);
  EXPECT_EQ(readout().tool, "tool_steer");
  const int start = hero().x;
  press("ArrowRight");
  frames(120);
  editor.key_up({"ArrowRight"});
  frames(60);
  EXPECT_NEAR(hero().x, start + 48, 2);
  press("ArrowLeft");
  frames(10);
  editor.lose_focus();
  frames(50);
  EXPECT_NEAR(hero().x, start + 44, 2);
  for (int second = 0; second < 3; ++second) run("rewind");
  EXPECT_NEAR(hero().x, start + 24, 3);
}

TEST_F(Living, TheFigureGoesToAPointerThatIsHeldAndJumpsForOneAboveIt) {
  put_hero_down();
  const int floor = hero().y;
  point(PointerAction::kDown, {100, floor});
  frames(200);
  EXPECT_NEAR(hero().x, 100, 3);
  point(PointerAction::kMove, {100, floor - 30});
  frames(12);
  EXPECT_LT(hero().y, floor - 4);
  point(PointerAction::kUp, {100, floor - 30});
  run("clear");
  press("ArrowUp");
  EXPECT_THAT(readout().notice, testing::HasSubstr("nobody to steer"));
}

TEST_F(Living, ALabelShowsIsSavedAndGoesWithTheEraser) {
  ASSERT_TRUE(
      editor.open("size = [80, 40]\n[[label]]\ntext = '<b>Boiler</b>'\nat = [40, 12]", "a.toml"));
  for (const std::string& file : {save(world()), write_scene(world(), {})}) {
    ASSERT_TRUE(editor.open(file, "again"));
    EXPECT_THAT(editor.frame().placards,
                testing::ElementsAre(Placard{"<b>Boiler</b>", editor.view_position({40, 12})}));
  }
  run("tool_erase");
  click({40, 12});
  EXPECT_THAT(editor.frame().placards, testing::IsEmpty());
  run("undo");
  EXPECT_EQ(editor.frame().placards.size(), 1U);
}

TEST_F(Living, FavouritesAreStarredListedAndKept) {
  for (const char* id : {"bee", "bread", "tin", "bread"}) {
    take(id);
    const Item star = editor.list(List::kFavouriteSwitch).at(0);
    run(star.command, star.argument);
    EXPECT_NE(editor.list(List::kFavouriteSwitch).at(0).checked, star.checked);
  }
  EXPECT_EQ(listed(List::kFavourites), (Lines{"bee", "tin"}));
  Settings settings;
  settings.toggle_favourite("bee");
  settings.toggle_favourite("two\nlines");
  EXPECT_EQ(Settings::parse(settings.text() + settings.text()).favourites, Lines{"bee"});
}

TEST(Showcase, OfEveryElementOfThePaletteMoves) {
  const Pack& pack = test::standard();
  Showcase showcase;
  for (const ElementId element : paintable_elements(pack)) {
    const Image first = showcase.picture(pack, element, 0);
    ASSERT_EQ(first.size, Showcase::kSize);
    bool moves = false;
    for (int frame = 1; frame < 100 && !moves; ++frame)
      moves = showcase.picture(pack, element, frame / 15.0).pixels != first.pixels;
    EXPECT_TRUE(moves) << pack.info(element).id;
  }
  EXPECT_EQ(showcase.picture(pack, 1, {}).pixels, showcase.picture(pack, 1, {}).pixels)
      << "a still";
}

}  // namespace
}  // namespace scree::editor
