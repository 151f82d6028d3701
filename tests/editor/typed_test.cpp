// What a player types: a search, the workshop's text, and files with slips in them.
#include "player.h"

namespace scree::editor {
namespace {

using testing::HasSubstr;

std::string first_found(Player& player, std::string_view search) {
  player.run("search", search);
  const Lines found = player.listed(List::kFound);
  return found.empty() ? "" : found[0];
}

TEST(Search, PutsAnExactNameFirstAndKnowsOtherNames) {
  Player player({.pack = "extends = 'standard'"});
  for (const auto& [search, id] : std::map<std::string, std::string>{{"nitro", "nitro"},
                                                                     {"Nitroglycerin", "nitro"},
                                                                     {"bomb", "tnt"},
                                                                     {"gasol", "petrol"},
                                                                     {"aluminum", "aluminium"},
                                                                     {"sulphur", "sulfur"},
                                                                     {"salt water", "brine"},
                                                                     {"gun powder", "gunpowder"},
                                                                     {"DRY-ICE", "dry_ice"},
                                                                     {"light", "lamp"}}) {
    EXPECT_EQ(first_found(player, search), id) << search;
  }
  const Pack pack = player.world().pack();
  for (int number = 1; number < pack.size(); ++number) {
    const ElementInfo& info = pack.info(static_cast<ElementId>(number));
    EXPECT_EQ(first_found(player, info.name) == info.id, !info.hidden) << info.id;
  }
}

TEST(Search, LendsTheStandardAliasesToAPackWithoutThem) {
  Player player({.pack = "elements = { petrol = {}, tnt.aliases = 'bang' }"});
  EXPECT_EQ(first_found(player, "gasoline"), "petrol");
  EXPECT_EQ(first_found(player, "bang"), "tnt");
  EXPECT_EQ(first_found(player, "bomb"), "");
}

TEST(Warnings, OfASceneAreInTheReport) {
  Player player;
  player.editor.open("size = [8, 4]\n[[fill]]\nelement = 'sand'\nrect = [9, 0, 1, 1]", "s.toml");
  EXPECT_THAT(player.editor.take_requests(),
              testing::Contains(testing::Field(&Request::name, "report")));
  EXPECT_THAT(player.listed(List::kReport, &Item::label),
              testing::Contains(HasSubstr("s.toml:4: this fill covers no cell")));
}

std::string report_label(const Player& player) {
  const std::vector<Item> commands = player.editor.list(List::kCommands);
  return std::ranges::find(commands, "show_report", &Item::id)->label;
}

TEST(Warnings, AreNotCalledAnImportEvenTheNextDay) {
  Player player;
  player.editor.open({.scene = {value_of(World::create(player.world().pack()))},
                      .origin = Opening::Origin::kForeign,
                      .report = "Imported 0 particles."});
  EXPECT_EQ(report_label(player), "What was imported");
  player.editor.open("map_scale = 2\n[[fill]]\nelement = 'stone'", "s.toml");
  EXPECT_EQ(report_label(player), "Warnings");
  EXPECT_THAT(player.listed(List::kReport, &Item::label),
              testing::ElementsAre(HasSubstr("The world is open"), HasSubstr("s.toml:1: ")));

  player.frames(2);
  player.leave();
  Player next_day({.machine = &player.machine});
  next_day.run("resume");
  EXPECT_EQ(report_label(next_day), "Warnings");
}

TEST(Warnings, OfAPackAreInANotice) {
  Player player;
  player.editor.open("extends = 'classic'\n[elements.goo]\ncolor = [1.0, 0.0, 0.0]", "p.toml");
  EXPECT_TRUE(player.world().pack().find("goo"));
  EXPECT_THAT(player.readout().notice, HasSubstr("p.toml:3: the parts of a colour"));
}

TEST(Warnings, InTheWorkshopGoOnceTheyAreMended) {
  Player player;
  player.run("workshop_text", "[elements.goo]\ntags = ['tag:metal']");
  EXPECT_THAT(player.readout().notice, HasSubstr("line 2: the tag"));
  player.run("workshop_text", "[elements.goo]\ntags = ['metal']");
  EXPECT_EQ(player.readout().notice, "");
  player.run("workshop_text", "");
  player.run("workshop_add");
  EXPECT_EQ(player.readout().notice, "");
}

}  // namespace
}  // namespace scree::editor
