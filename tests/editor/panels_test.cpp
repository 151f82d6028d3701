#include "editor/player.h"
#include "support/shades.h"

namespace scree::editor {
namespace {

using testing::Contains;
using testing::HasSubstr;

constexpr std::string_view kOil = R"([elements.oil]
color = "#3c2d1e"
movement = "liquid"
density = 80
)";

std::string replaced(std::string text, std::string_view old, std::string_view with) {
  return text.replace(text.find(old), old.size(), with);
}

TEST(Palette, ComesFromThePackWithNumberKeys) {
  Player player;
  EXPECT_EQ(player.listed(List::kQuickPalette),
            (Lines{"sand", "water", "stone", "wood", "fire", "smoke", "ember"}));
  const std::uint32_t revision = player.editor.lists_revision();
  EXPECT_TRUE(player.editor.open("extends = \"classic\"\n" + std::string(kOil), "oil.toml"));
  EXPECT_NE(player.editor.lists_revision(), revision);
  EXPECT_EQ(player.listed(List::kQuickPalette, &Item::keys).back(), "8");
  player.press("Digit8", "8");
  EXPECT_EQ(player.in_hand(), "oil");
}

TEST(Palette, FindsByCategoryNameAndDescription) {
  Player player;
  EXPECT_EQ(player.listed(List::kFound),
            (Lines{"sand", "water", "stone", "wood", "fire", "ember", "smoke"}));
  player.run("category", "Solids");
  EXPECT_EQ(player.listed(List::kFound), (Lines{"stone", "wood"}));
  player.run("search", " WATER");
  EXPECT_EQ(player.listed(List::kFound), (Lines{"water", "sand"}));
  player.run("search", "zzz");
  EXPECT_EQ(player.listed(List::kFound), Lines{});
}

TEST(Palette, RanksANameBeforeACategoryBeforeADescriptionInOneGroup) {
  Player player({.pack = R"([elements]
    acid = { description = "Eats metal.", category = "Liquids" }
    iron = { category = "Metals" }
    gunmetal = { category = "Alloys" }
    metal = { category = "Liquids" })"});
  player.run("search", "metal");
  EXPECT_EQ(player.listed(List::kFound), (Lines{"metal", "gunmetal", "iron", "acid"}));
  EXPECT_THAT(player.listed(List::kFound, &Item::heading), testing::Each("Found"));
  EXPECT_EQ(player.listed(List::kCategories), Lines{});
}

TEST(Palette, TakesTheBestMatchAndOpensAgainWithoutTheSearch) {
  Player player;
  player.run("search", "wo");
  player.run("take_found");
  EXPECT_EQ(player.in_hand(), "wood");
  EXPECT_EQ(player.listed(List::kRecentElements), Lines{});
  player.run("show_palette");
  EXPECT_EQ(player.readout().search, "");
  EXPECT_EQ(player.listed(List::kRecentElements), Lines{"wood"});
}

TEST(ToolOptions, GoWithTheToolInHand) {
  Player player;
  EXPECT_EQ(player.listed(List::kToolOptions), Lines{});
  player.run("tool_tint");
  EXPECT_THAT(player.listed(List::kToolOptions, &Item::label), Contains("Blue"));
  player.run("tool_select");
  EXPECT_THAT(player.listed(List::kToolOptions), testing::IsSupersetOf({"copy", "rotate"}));
}

TEST(Palette, RemembersRecentElementsAcrossSessions) {
  Machine machine;
  Player first({.machine = &machine});
  for (const char* id : {"fire", "wood", "water", "fire"}) first.take(id);
  EXPECT_EQ(Player({.machine = &machine}).listed(List::kRecentElements),
            (Lines{"fire", "water", "wood"}));
}

TEST(Palette, ChoosingAnElementPutsDownAToolThatHasNoUseForIt) {
  Player player;
  player.run("tool_line");
  player.run("tool_erase");
  player.take("wood");
  EXPECT_EQ(player.readout().tool, "tool_line");
}

TEST(ElementPage, TellsWhatAnElementTurnsInto) {
  Player player;
  player.take("wood");
  const Lines page = player.listed(List::kElementPage, &Item::label);
  EXPECT_EQ(page.at(0), "Wood");
  EXPECT_THAT(page, Contains(testing::ContainsRegex("[Ee]mber")));
}

TEST(ThermalView, ComesWithItsScale) {
  Player player;
  EXPECT_EQ(player.listed(List::kLegend), Lines{});
  player.press("KeyV", "v");
  EXPECT_EQ(player.editor.frame().image.pixels,
            render(player.world(), {.look = Look::kThermal}).pixels);
  EXPECT_THAT(player.listed(List::kLegend, &Item::label), Contains("100 °C"));
  for (const Item& stop : player.editor.list(List::kLegend)) {
    EXPECT_EQ(stop.color, thermal_color(std::stod(stop.id)));
  }
}

TEST(Hint, GoesAfterHalfAMinuteOfWatching) {
  Player player;
  player.editor.open({{value_of(World::create(player.world().pack())), {.hint = "Watch."}}});
  player.frames(29, 1);
  EXPECT_EQ(player.readout().hint, "Watch.");
  player.frames(2, 1);
  EXPECT_EQ(player.readout().hint, "");
}

TEST(Gallery, HasAPictureAndALineForEveryScene) {
  Player player;
  EXPECT_THAT(player.listed(List::kGallery), Contains("welcome"));
  for (const Item& scene : player.editor.list(List::kGallery)) {
    EXPECT_NE(scene.detail, "") << scene.id;
    const Size size = player.editor.thumbnail(List::kGallery, scene.id).size;
    EXPECT_TRUE(size.width > 0 && size.width <= 160 && size.height <= 90) << scene.id;
    player.run(scene.command, scene.argument);
    EXPECT_EQ(player.readout().title, scene.label);
  }
}

TEST(Workshop, ChangesTheLivingWorldAndCanBeUndone) {
  Player player;
  player.box("stone", {5, 0}, {5, 0});
  player.run("show_workshop");
  EXPECT_FALSE(player.editor.workshop_text().empty());
  const std::string text = player.editor.workshop_text();
  player.run("workshop_text", replaced(text, "\"none\"", "\"liquid\""));
  player.run("workshop_text", replaced(text, "\"none\"", "\"powder\""));
  player.frames(3);
  EXPECT_EQ(player.at({5, 3}), "stone");

  player.run("undo");
  player.frames(3);
  EXPECT_EQ(player.at({5, 0}), "stone");
  EXPECT_EQ(player.editor.workshop_text(), text);
}

TEST(Workshop, ShowsAnErrorAtItsLineAndKeepsTheLastGoodPack) {
  Player player;
  player.run("workshop_text", kOil);
  EXPECT_EQ(player.in_hand(), "oil");
  player.run("workshop_text", replaced(std::string(kOil), "density", "densty"));
  EXPECT_EQ(player.readout().workshop_error_line, 4);
  EXPECT_THAT(player.readout().workshop_error, HasSubstr("density"));
  player.click({9, 9});
  EXPECT_GT(player.count("oil"), 0);
  player.run("workshop_text", kOil);
  EXPECT_EQ(player.readout().workshop_error, "");
}

TEST(Workshop, KeepsWhatWasPaintedWhileItsNameIsRetyped) {
  Player player;
  player.run("workshop_text", kOil);
  player.box("oil", {0, 35}, {9, 35});
  for (const char* name : {"oi", "o", "", "t", "ta", "tar"}) {
    player.run("workshop_text", replaced(std::string(kOil), "oil", name));
  }
  EXPECT_EQ(player.count("tar"), 10);
  EXPECT_EQ(player.in_hand(), "tar");
}

TEST(Workshop, ExportsAPackThatStandsAlone) {
  Player player;
  player.run("workshop_add");
  player.run("workshop_add");
  player.run("export_pack");
  const Pack pack = value_of(Pack::parse(player.asked(Request::Kind::kExport).at(0).data));
  EXPECT_TRUE(pack.find("slime") && pack.find("slime_2") && pack.find("sand"));
}

TEST(Workshop, ReloadsAChangedPackUnlessItIsBroken) {
  Player player;
  player.box("sand", {0, 35}, {9, 35});
  player.editor.use_pack(Pack::parse("extends = \"classic\"\n" + std::string(kOil)));
  player.editor.use_pack(Pack::parse("extends = \"classic\"\n[elements.oil"));
  EXPECT_THAT(player.readout().notice, HasSubstr("line 2"));
  EXPECT_EQ(player.listed(List::kFound).back(), "oil");
  EXPECT_EQ(player.count("sand"), 10);
}

TEST(NewPlayer, BuildsAHouseBurnsItRewindsInventsAnElementAndShares) {
  Player player;
  player.run("scene", "welcome");
  player.press("KeyC", "c");
  player.press("Digit4", "4");
  player.drag({120, 120}, {126, 179}, Button::kLeft, kControl);
  player.drag({194, 120}, {200, 179}, Button::kLeft, kControl);
  player.drag({110, 124}, {160, 85}, Button::kLeft, kShift);
  player.drag({160, 85}, {210, 124}, Button::kLeft, kShift);
  const std::int64_t house = player.count("wood");
  player.frames(5);
  const int built = player.readout().timeline_position;

  player.press("Digit5", "5");
  player.point(PointerAction::kDown, {160, 105});
  player.frames(120);
  player.point(PointerAction::kUp, {160, 105});
  player.frames(900);
  EXPECT_LT(player.count("wood"), house / 2);

  player.run("seek", std::to_string(built - 1));
  EXPECT_EQ(player.count("wood"), house);

  player.press("KeyW", "w");
  player.run("workshop_add");
  player.run("workshop_text", replaced(player.editor.workshop_text(), "slime]", "goop]"));
  player.press("Space", " ");
  player.click({160, 140});
  player.frames(120);
  const std::int64_t goop = player.count("goop");
  EXPECT_GT(goop, 20);

  player.run("share");
  Player stranger;
  ASSERT_TRUE(stranger.editor.open(player.asked(Request::Kind::kShare).at(0).data, ""));
  EXPECT_EQ(test::hash_without_shades(stranger.world()), test::hash_without_shades(player.world()));
  EXPECT_EQ(stranger.count("goop"), goop);
}

}  // namespace
}  // namespace scree::editor
