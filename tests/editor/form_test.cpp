// The workshop's form, its grids and its test chamber.
#include <random>
#include <set>

#include "editor/maker.h"
#include "pack/properties/table.h"
#include "pack/warnings.h"
#include "render/pixel.h"

namespace scree::editor {
namespace {

using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;

void make_purple_fuel(Maker& maker) {
  maker.follow({"New element", "Liquid", "Purple", "It explodes"});
  maker.slide("Weight", "lighter than Water");
}

TEST(Form, MakesAPurpleLiquidThatFloatsAndExplodesInEitherPack) {
  for (const char* pack : {kStandardPack, "extends = 'classic'"}) {
    Maker maker({.pack = pack});
    make_purple_fuel(maker);
    EXPECT_EQ(maker.in_hand(), "my_liquid");
    EXPECT_EQ(maker.element("my_liquid").info.color, (Color{0x9a, 0x66, 0xe8}));
    EXPECT_THAT(detail::find_warnings(maker.world().pack()), IsEmpty());
    maker.box("water", {0, 28}, {63, 35});
    maker.box("my_liquid", {0, 24}, {63, 27});
    maker.frames(300);
    EXPECT_EQ(maker.picture({30, 24, 1, 6}), (Lines{"m", "m", "m", "m", "w", "w"}));
    maker.box("fire", {30, 23}, {33, 23});
    const ElementId blast = maker.element("my_liquid").burns_into;
    EXPECT_GT(maker.world().pack().tables().elements[blast].blast, 0);
    maker.frames(90);
    EXPECT_LT(maker.count("my_liquid"), 128) << pack;
  }
}

TEST(Form, EveryKindIsSoundAndCanBecomeAnyOther) {
  Maker maker({.pack = kStandardPack});
  for (const char* kind : {"Powder", "Liquid", "Gas", "Solid", "Explosive", "Creature", "Blank"}) {
    maker.follow({"New element", kind});
    for (const char* next : {"Form", "Solid", "Gas", "Powder", "Liquid"}) {
      // An animal has no kind to change.
      if (!maker.shows(next)) maker.use("It is an animal");
      maker.use(next);
      EXPECT_EQ(maker.readout().workshop_error, "") << kind << " as " << next;
      EXPECT_THAT(detail::find_warnings(maker.world().pack()), IsEmpty()) << kind << " as " << next;
    }
  }
  EXPECT_THAT(maker.text(), Not(HasSubstr("[elements.sand]"))) << "it was only looked at";
}

TEST(Form, ShowsOnlyWhatApplies) {
  Maker maker;
  maker.follow({"New element", "Liquid"});
  EXPECT_TRUE(maker.shows("Thickness"));
  EXPECT_FALSE(maker.shows("Slope of a pile"));
  EXPECT_FALSE(maker.shows("Size of the blast"));
  maker.follow({"Powder", "It explodes"});
  EXPECT_FALSE(maker.shows("Thickness"));
  EXPECT_TRUE(maker.shows("Slope of a pile"));
  EXPECT_TRUE(maker.shows("Size of the blast"));
}

/// Each key that is offered is set in its turn, which may bring others to light.
TEST(Form, ReachesEveryKeyOfTheTable) {
  std::set<std::string> seen;
  for (const char* kind : {"Powder", "Liquid", "Gas", "Solid", "Creature"}) {
    Maker maker({.pack = R"(extends = "classic"
        elements.all = { blast = 2, supplies_current = true, expands = 2, resistance = 1 }
        elements.haze = { movement = "gas", drag = 1, needs_air = 0.1 }
        reactions = { between = ["all", "haze"], into = ["same", "empty"], by_reactivity = true }
        solutions = { of = "sand", in = "water", becomes = "brine" }
        elements.brine.movement = "liquid")"});
    maker.follow({"New element", kind, "It burns"});
    std::set<std::string> opened;
    for (bool found = true; found;) {
      found = false;
      for (const Control& one : maker.controls()) {
        const std::string key = one.id.substr(0, one.id.find(':'));
        seen.insert(key);
        const bool opens = one.id.starts_with("fold:") ||
                           (one.kind == Control::Kind::kSwitch && one.checked == false) ||
                           one.kind == Control::Kind::kSlider;
        if (!opens || key.find('.') != std::string::npos || !opened.insert(one.id).second) continue;
        maker.use(one.id, std::to_string(one.stops.size() / 2));
        for (const Control& now : maker.controls()) seen.insert(now.id.substr(0, now.id.find(':')));
        found = true;
        break;
      }
    }
    if (!maker.shows("diffuses")) continue;
    maker.use("diffuses");
    seen.insert(maker.control("lingers").id);
  }
  for (const detail::Property* row : detail::element_properties()) {
    EXPECT_TRUE(row->key == "rules" || row->key == "translations" ||
                seen.contains(std::string(row->key)))
        << row->key;
  }
}

TEST(Form, MarksItsSlidersWithFamiliarThings) {
  Maker maker({.pack = kStandardPack});
  maker.follow({"New element", "Solid", "Heat melts or boils it"});
  Lines names;
  for (const Mark& mark : maker.control("Above this temperature").marks)
    names.push_back(mark.label);
  EXPECT_EQ(names, (Lines{"Ice", "Wax", "Lead", "Iron"}));
  maker.slide("Above this temperature", "like Wax");
  maker.use("Water");
  EXPECT_THAT(maker.text(), HasSubstr(R"(when_hot = { at = 60, into = "water" })"));
  EXPECT_EQ(maker.control("Above this temperature").value, "60 °C, like Wax");
}

TEST(Form, FillsInASentence) {
  Maker maker({.pack = kStandardPack});
  maker.follow({"New element", "Powder", "Add a reaction", "Water"});
  maker.use("Search", "ice");
  maker.use("Ice");
  maker.box("water", {0, 30}, {63, 35});
  maker.box("my_powder", {30, 28}, {33, 29});
  int most_ice = 0;
  for (int frame = 0; frame < 60; ++frame) {
    maker.frames(1);
    most_ice = std::max(most_ice, static_cast<int>(maker.count("ice")));
  }
  EXPECT_GT(most_ice, 2);
  maker.use("Remove this reaction");
  EXPECT_THAT(maker.text(), Not(HasSubstr("reactions")));
}

TEST(Form, AndTheTextStayInStep) {
  Maker maker;
  maker.run("workshop_text",
            "# Mine!\n[elements.goo]\nmovement = 'liquid'\ndensity = 33 # Light.\n");
  EXPECT_THAT(maker.control("Weight").value, testing::StartsWith("33, "));
  maker.slide("Weight", "as heavy as Water");
  maker.use("Name", "100% \"goo\"");
  EXPECT_EQ(maker.text(),
            "# Mine!\n[elements.goo]\nmovement = 'liquid'\ndensity = 100 # Light.\n"
            "name = \"100% \\\"goo\\\"\"\n");
  maker.use("Name", "Goo again");
  maker.run("undo");
  EXPECT_EQ(maker.control("Name").value, "Goo");
  maker.run("undo");
  EXPECT_THAT(maker.control("Weight").value, testing::StartsWith("33"));

  maker.run("workshop_text", maker.text() + "color = \"");
  EXPECT_FALSE(maker.shows("Weight"));
  maker.use("Go to the text");
  EXPECT_TRUE(maker.editor.form(FormId::kWorkshop).shows_text);
}

TEST(Form, StartsFromAnyElementAndPutsItBack) {
  Maker maker;
  maker.follow({"New element", "A copy of…", "Wood"});
  EXPECT_EQ(maker.element("my_wood").flammability, maker.element("wood").flammability);
  EXPECT_EQ(maker.element("my_wood").info.name, "My Wood");
  maker.take("fire");
  maker.follow({"It explodes", "Remove it"});
  EXPECT_EQ(maker.world().pack().size(), 8) << "the form stayed with it, and its blast went too";
  maker.follow({"Purple", "Put it back as it was"});
  EXPECT_EQ(maker.element("fire").info.color, (Color{0xff, 0x8c, 0x28}));
}

TEST(Form, GivesABlastOfAnotherSizeToThatElementAlone) {
  Maker maker({.pack = kStandardPack});
  maker.follow({"New element", "Explosive"});
  for (const char* size : {"48 cells", "4 cells, like"}) maker.slide("Size of the blast", size);
  EXPECT_EQ(maker.element("my_explosive_blast").blast, 4);
  EXPECT_EQ(maker.element("explosion").blast, 8);
  maker.use("It burns");
  EXPECT_FALSE(maker.world().pack().find("my_explosive_blast"));
}

TEST(Form, NoRunOfPressesBreaksTheTextOrLosesAComment) {
  for (const unsigned seed : {1, 2, 3}) {
    std::mt19937 dice(seed);
    Maker maker;
    maker.run("workshop_text",
              "# Keep me.\n\n[elements.goo]\nwhen_hot.at = 5\nwhen_hot.into = 'sand'");
    for (int press = 0; press < 300; ++press) {
      const std::vector<Control> all = maker.controls();
      std::set<std::string> ids{""};
      for (const Control& one : all)
        ASSERT_TRUE(one.id.empty() || ids.insert(one.id).second) << one.id;
      maker.run("form", all[dice() % all.size()].id + "\n" + std::to_string(dice() % 12));
      if (dice() % 20 == 0) maker.use("Form");
      ASSERT_EQ(maker.readout().workshop_error, "") << maker.text();
      ASSERT_THAT(maker.text(), testing::StartsWith("# Keep me."));
    }
  }
}

TEST(Grids, DrawARuleThatFallsAndOneThatMakesAnotherElement) {
  Maker maker;
  maker.follow({"New element", "Blank", "Rules", "Add a rule"});
  maker.box("my_element", {5, 5}, {5, 5});
  maker.frames(60);
  EXPECT_EQ(maker.at({5, 35}), "my_element");

  maker.follow({"Another…", "Stone"});
  maker.use("After", "4");
  EXPECT_THAT(maker.text(), HasSubstr(R"(after = "*** *s* *@*", where = { s = "stone" })"));
  maker.box("my_element", {9, 30}, {9, 30});
  maker.frames(20);
  EXPECT_EQ(maker.picture({9, 30, 1, 6}), (Lines{"#", "#", "#", "#", "#", "m"}));
  maker.use("Empty");
  maker.use("After", "4");
  EXPECT_THAT(maker.text(), Not(HasSubstr("where")));
}

TEST(Grids, DrawTheGameOfLife) {
  Maker maker;
  maker.follow({"New element", "Blank", "Rules", "Add a rule", "Add a rule", "Anything"});
  for (const char* grid : {"rule0.before", "rule0.after", "rule1.before", "rule1.after"})
    maker.use(grid, "7");
  maker.use("Empty");
  maker.use("rule1.before", "4");
  maker.use("rule1.brush:@");
  maker.use("rule1.after", "4");
  maker.follow({"rule0.fold", "rule1.fold", "rule1.neighbours:3"});
  for (const char count : std::string("0145678"))
    maker.use(std::string("rule0.neighbours:") + count);
  ASSERT_EQ(maker.readout().workshop_error, "");
  maker.run("pause");
  maker.box("my_element", {4, 5}, {6, 5});
  maker.run("step");
  EXPECT_EQ(maker.picture({4, 4, 3, 3}), (Lines{".m.", ".m.", ".m."}));
}

TEST(Grids, KeepAnUnfinishedRuleOutOfTheText) {
  Maker maker;
  maker.follow({"New element", "Blank", "Rules", "Add a rule", "Empty"});
  const std::string text = maker.text();
  maker.use("Before", "4");
  EXPECT_EQ(maker.text(), text);
  EXPECT_EQ(maker.control("Before").marks[4].name, "Row 2, column 2: Empty");
  EXPECT_THAT(maker.editor.form(FormId::kWorkshop).rows[2].note,
              HasSubstr("draw My element in the first"));
  maker.use("rule0.brush:@");
  maker.use("Before", "1");
  EXPECT_THAT(maker.text(), HasSubstr(R"(before = "*@* *.* *.*")"));
}

TEST(Form, RefusesWhatNoPackAllows) {
  Maker maker;
  maker.follow({"New element", "Liquid", "Heat melts or boils it", "Cold freezes or condenses it"});
  const std::string text = maker.text();
  maker.slide("Below this temperature", "6000");
  EXPECT_THAT(maker.readout().notice, HasSubstr("no higher than"));
  EXPECT_EQ(maker.text(), text);
}

TEST(Form, FollowsItsElementThroughUndoAndRedo) {
  Maker maker;
  maker.use("New element");
  EXPECT_FALSE(maker.shows("Name")) << "that would be sand's";
  maker.use("Gas");
  maker.run("undo");
  EXPECT_EQ(maker.control("Name").value, "Sand");
  maker.run("redo");
  EXPECT_EQ(maker.control("Name").value, "My gas");
  EXPECT_EQ(maker.in_hand(), "my_gas");
}

TEST(Form, OffersTheLastWorldToOneWhoComesBack) {
  Machine machine;
  {
    Maker first({.machine = &machine});
    first.follow({"New element", "Gas"});
    first.leave();
  }
  Maker second({.machine = &machine});
  second.use("Go on");
  EXPECT_TRUE(second.shows("My gas"));
}

TEST(Grids, KeepTheMiddleOfASmallerPicture) {
  Maker maker;
  maker.run("workshop_text",
            "[elements.a]\nrules = { before = '.@ *w', after = '@. **', where.w = 'wood' }");
  maker.use("Rules");
  const std::vector<Mark> cells = maker.control("Before").marks;
  EXPECT_EQ(cells[3].name, "Row 2, column 1: Empty");
  EXPECT_EQ(cells[4].name, "Row 2, column 2: A");
  EXPECT_EQ(cells[7].name, "Row 3, column 2: Wood");
}

/// The rows of the chamber in which most of the new liquid is, and how much of it there is.
std::pair<int, int> purple_in_chamber(Maker& maker, int frames) {
  Image picture;
  for (int frame = 0; frame < frames; ++frame) {
    maker.machine.time += kFrame * 2;
    picture = maker.editor.thumbnail(List::kChamber, {});
  }
  int count = 0;
  int rows = 0;
  for (int at = 0; at < std::ssize(picture.pixels); ++at) {
    const Color color = detail::color_of(picture.pixels[at]);
    if (color.red < color.green + 20 || color.blue < color.red + 30) continue;
    ++count;
    rows += at / picture.size.width;
  }
  return {rows / std::max(count, 1), count};
}

TEST(Chamber, TriesWhatHasJustBeenChanged) {
  Maker maker({.pack = kStandardPack});
  maker.follow({"New element", "Liquid", "Purple"});
  maker.slide("Weight", "as heavy as Mercury");
  EXPECT_EQ(maker.control("Drop it in a pool").checked, true);
  EXPECT_GT(purple_in_chamber(maker, 200).first, 32);
  maker.slide("Weight", "as heavy as Petrol");
  EXPECT_LT(purple_in_chamber(maker, 200).first, 22);

  maker.use("Light it");
  const int unlit = purple_in_chamber(maker, 100).second;
  EXPECT_GT(unlit, 100);
  maker.use("It explodes");
  EXPECT_LT(purple_in_chamber(maker, 100).second, unlit / 4);
  maker.follow({"Nothing happens", "Heat melts or boils it"});
  EXPECT_LT(purple_in_chamber(maker, 230).second, unlit / 2);
  maker.follow({"Heat melts or boils it", "Cold freezes or condenses it"});
  EXPECT_LT(purple_in_chamber(maker, 230).second, unlit / 2);
}

}  // namespace
}  // namespace scree::editor
