// The shelf, and elements that travel by file or by link.
#include <random>

#include "editor/maker.h"
#include "scree/save.h"

namespace scree::editor {
namespace {

constexpr std::string_view kToffee = R"(# Sticky.
[elements.toffee]
color = "#a06020" # Brown.
when_hot = { at = 80, into = "Runny Toffee" }

[elements.runny_toffee]
movement = "liquid"

[elements.unrelated]

# It hardens sand.
[[reactions]]
between = ["runny_toffee", "sand"]
into = ["same", "stone"]

[[reactions]]
between = ["unrelated", "sand"]
into = ["same", "wood"]
)";

void write_toffee(Maker& maker) {
  maker.run("workshop_text", kToffee);
  maker.use("Toffee");
}

std::string toffee_file() {
  Maker maker;
  write_toffee(maker);
  maker.use("Share it by link");
  return maker.asked(Request::Kind::kShareElement).at(0).data;
}

TEST(Shelf, BringsAnElementToAnotherWindowWithAllThatItNeeds) {
  Machine machine;
  {
    Maker first({.machine = &machine});
    write_toffee(first);
    first.follow({"Keep it on the shelf", "Keep it on the shelf"});
    EXPECT_EQ(first.readout().notice, "That is on the shelf already");
  }
  Maker second({.machine = &machine, .pack = kStandardPack});
  EXPECT_EQ(second.readout().offer, "") << "it is no world";
  second.follow({"Shelf", "Use", "Use"});
  EXPECT_EQ(second.in_hand(), "toffee");
  std::string wanted(kToffee.substr(0, kToffee.rfind("\n[[reactions]]")));
  wanted.erase(wanted.find("[elements.unrelated]"), std::size("[elements.unrelated]\n"));
  EXPECT_EQ(second.text(), wanted);
  second.run("undo");
  EXPECT_FALSE(second.world().pack().find("toffee"));
}

TEST(Shelf, ExportsAnElementAsAPackAndDeletesOnlyWhenAskedTwice) {
  Maker maker;
  write_toffee(maker);
  maker.follow({"Shelf", "Keep Toffee", "Export"});
  const Request file = maker.asked(Request::Kind::kExport).at(0);
  EXPECT_EQ(file.name, "Toffee.toml");
  EXPECT_TRUE(value_of(Pack::parse(file.data)).find("runny_toffee"));
  maker.follow({"Delete…", "Keep it"});
  EXPECT_EQ(maker.machine.store.size(), 1U);
  maker.follow({"Delete…", "Delete it from the shelf"});
  EXPECT_EQ(maker.machine.store.size(), 0U);
  EXPECT_FALSE(maker.shows("Use"));
}

TEST(Shelf, SaysWhenTheStoreRefuses) {
  Maker maker;
  maker.machine.full = true;
  maker.follow({"Shelf", "Keep Sand"});
  EXPECT_EQ(maker.readout().notice, "That was not put on the shelf: the store refused");
  EXPECT_FALSE(maker.shows("Use"));
}

TEST(Shelf, KeepsAStampWithTheElementsInIt) {
  Machine machine;
  {
    Maker first({.machine = &machine});
    write_toffee(first);
    first.box("toffee", {1, 1}, {3, 1});
    first.box("stone", {1, 2}, {1, 2});
    first.run("tool_select");
    first.drag({1, 1}, {3, 2});
    first.run("shelve");
  }
  Maker second({.machine = &machine});
  second.follow({"Shelf", "Export", "Use"});
  second.click({21, 11});
  EXPECT_EQ(second.picture({20, 10, 3, 2}), (Lines{"ttt", "#.."}));
  const Request file = second.asked(Request::Kind::kExport).at(0);
  EXPECT_EQ(value_of(open_scene(file.data)).world.size(), (Size{3, 2}));
}

TEST(OneElement, JoinsTheWorldAndNeverReplacesWhatIsThere) {
  const std::string file = toffee_file();
  EXPECT_LT(file.size(), 400U);
  Maker maker;
  maker.run("workshop_text", "[elements.toffee]\ncolor = '#fff'\n");
  maker.box("toffee", {0, 0}, {4, 0});
  for (int times = 0; times < 2; ++times) {
    EXPECT_TRUE(maker.editor.open(file, "Shared"));
    EXPECT_EQ(maker.in_hand(), "toffee_2");
    EXPECT_EQ(maker.world().pack().size(), 11);
    EXPECT_EQ(maker.world().pack().tables().reactions.size(), 1U);
  }
  EXPECT_EQ(maker.count("toffee"), 5);
  EXPECT_EQ(maker.element("toffee_2").when_hot->into, maker.world().pack().find("runny_toffee_2"));
  EXPECT_THAT(maker.text(), testing::HasSubstr("# Sticky.\n[elements.toffee_2]\n"));
}

TEST(OneElement, ThatDoesNotFitLeavesAllAsItWas) {
  Maker maker;
  const std::string text = maker.text();
  EXPECT_FALSE(maker.editor.open(
      "extends = 'standard'\nworkshop.element = 'a'\nelements.a.breaks_into = 'lava'", "a.toml"));
  EXPECT_THAT(maker.readout().notice, testing::HasSubstr("unknown element \"lava\""));
  EXPECT_EQ(maker.text(), text);
  maker.run("workshop_text", "[half");
  EXPECT_FALSE(maker.editor.open(toffee_file(), "a.toml"));
  EXPECT_EQ(maker.text(), "[half");
}

TEST(OneElement, HoweverDamagedEitherWorksOrLeavesTheTextAlone) {
  const std::string whole = toffee_file();
  const Lines pieces{"[",           "]]", "\n", "\"", "#", ".", "=", "{}", "[[elements]]\n",
                     "rules = 1\n", "\r"};
  std::mt19937 dice(7);
  int taken = 0;
  for (int round = 0; round < 300; ++round) {
    Maker maker;
    maker.run("workshop_text", "elements.toffee.glow = 1");
    std::string file = whole;
    file.replace(dice() % file.size(), dice() % 3, pieces[dice() % pieces.size()]);
    if (!Editor::is_one_element(file)) continue;
    const bool is_taken = maker.editor.open(file, "a.toml");
    taken += is_taken ? 1 : 0;
    EXPECT_EQ(maker.readout().workshop_error, "") << file;
    EXPECT_EQ(maker.text() != "elements.toffee.glow = 1", is_taken) << file;
  }
  EXPECT_GT(taken, 10);
}

}  // namespace
}  // namespace scree::editor
