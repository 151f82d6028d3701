// Making a lesson, and what it lets a pupil do.
#include "editor/maker.h"
#include "scree/save.h"
#include "world/measure.h"

namespace scree::editor {
namespace {

constexpr const char* kPouring = R"(size = [64, 36]
[lesson]
elements = ["sand", "wood"]
tools = ["round", "box"]
locked = [[0, 0, 32, 36]]
[[lesson.steps]]
text = "Read this."
[[lesson.steps]]
text = "Pour."
goals = [{ measure = "count", of = "sand", at_least = 50 }]
seconds = 1
[[fill]]
element = "wall"
rect = [0, 34, 64, 2]
)";

class Pupil : public testing::Test, protected Player {
 protected:
  Pupil() { EXPECT_TRUE(editor.open(kPouring, "pouring.toml")); }

  void pour() {
    take("sand", 11);
    click({48, 20});
  }
};

TEST_F(Pupil, IsOfferedOnlyWhatTheLessonLists) {
  EXPECT_THAT(listed(List::kFound), testing::UnorderedElementsAre("sand", "wood"));
  EXPECT_THAT(listed(List::kTools), testing::Not(testing::Contains("tool_heat")));
  editor.run("element", "lava");
  editor.run("clear");
  EXPECT_EQ(in_hand(), "sand");
  click({48, 35}, Button::kRight);
  EXPECT_EQ(count("wall"), 128);
}

TEST_F(Pupil, CannotPaintWhereItIsLocked) {
  box("wood", {22, 10}, {41, 10});
  EXPECT_EQ(count("wood"), 10);
  run("lesson", "leave");
  box("wood", {22, 10}, {41, 10});
  EXPECT_EQ(count("wood"), 20);
}

TEST_F(Pupil, GoesOnWhenAGoalHasHeldForLongEnough) {
  run("lesson", "next");
  run("lesson", "next");
  frames(120);
  EXPECT_EQ(readout().lesson_done, 1);
  pour();
  frames(30);
  EXPECT_EQ(readout().lesson_done, 1);
  frames(60);
  EXPECT_EQ(readout().lesson_status, "Finished");
  run("lesson", "again");
  EXPECT_EQ(readout().lesson_done, 0);
  EXPECT_EQ(count("sand"), 0);
}

TEST_F(Pupil, KeepsTheirPlaceInASave) {
  run("lesson", "next");
  ASSERT_TRUE(editor.open(save(world()), "mine.scree"));
  EXPECT_EQ(readout().lesson_text, "Pour.");
}

TEST_F(Pupil, CanStartABuiltInLessonAgainAfterResumingIt) {
  run("scene", "heating-curve");
  run("show_lab");
  ASSERT_TRUE(editor.open(save(world(), built_in_scene("heating-curve")->caption),
                          "The heating curve.scree"));
  ASSERT_EQ(readout().lesson_done, 1);
  const Item again = editor.list(List::kLessonActions).at(0);
  EXPECT_EQ(again.label, "Start again");
  run(again.command, again.argument);
  EXPECT_EQ(readout().lesson_done, 0);
}

TEST_F(Pupil, IsOfferedTheNextLessonAtTheEndOfOne) {
  run("scene", "gas-laws");
  for (const char* tool : {"tool_heat", "tool_cool"}) {
    const int done = readout().lesson_done;
    run(tool);
    point(PointerAction::kDown, {40, 29});
    for (int i = 0; i < 600 && readout().lesson_done == done; ++i) frames(6);
    point(PointerAction::kUp, {40, 29});
  }
  const Item next = editor.list(List::kLessonActions).at(0);
  ASSERT_EQ(next.label, "Next lesson");
  run(next.command, next.argument);
  EXPECT_EQ(readout().title, "Buoyancy");
}

TEST_F(Pupil, FindsPressureInProportionToTemperatureHoweverUnevenTheGas) {
  const Rect box{29, 20, 22, 18};
  for (const char* tool : {"tool_heat", "tool_cool"}) {
    run("scene", "gas-laws");
    run(tool);
    point(PointerAction::kDown, {40, 29});
    frames(900);
    point(PointerAction::kUp, {40, 29});
    frames(2);
    const double kelvins = *detail::measure(world(), detail::Quantity::kTemperature, box) + 273;
    EXPECT_NEAR(world().pressure_at({30, 21}) / kelvins * 293, 101.3, 4) << tool << kelvins;
  }
}

TEST_F(Pupil, StartsWithTheLessonsOwnBrush) {
  run("scene", "density");
  EXPECT_EQ(readout().brush_size, 2);
  ASSERT_TRUE(editor.open(write_scene(world(), {}), "density.toml"));
  EXPECT_EQ(readout().brush_size, 2);
  run("scene", "buoyancy");
  EXPECT_EQ(readout().brush_size, 7);
}

TEST_F(Pupil, IsNotShownAnEmptyPalette) {
  run("scene", "gas-laws");
  EXPECT_THAT(editor.list(List::kCommands),
              testing::Contains(testing::AllOf(testing::Field(&Item::id, "show_palette"),
                                               testing::Field(&Item::enabled, false))));
}

TEST_F(Pupil, IsNotToldToEraseWithoutAnEraser) {
  EXPECT_THAT(readout().help, testing::Not(testing::HasSubstr("erases")));
  run("lesson", "leave");
  EXPECT_THAT(readout().help, testing::HasSubstr("Right erases"));
}

TEST_F(Pupil, IsNotToldOfAKeyThatTheLessonWithholds) {
  EXPECT_THAT(readout().help, testing::Not(testing::HasSubstr("clears")));
  run("lesson", "leave");
  EXPECT_THAT(readout().help, testing::HasSubstr("clears"));
}

TEST_F(Pupil, KeepsAHintOfSeveralStepsAfterTheFirst) {
  for (const std::string scene : {"welcome", "counter"}) {
    run("scene", scene);
    click({100, 20});
    EXPECT_EQ(readout().hint.empty(), scene == "welcome");
  }
}

TEST(Goal, OfEmptyCellsIsRefused) {
  EXPECT_FALSE(
      open_scene("lesson.steps = [{ text = 'a', goals = [{ measure = 'count', of = 'empty', "
                 "at_most = 0 }] }]"));
}

TEST(Teacher, MakesALessonInTheGameAndHandsItOut) {
  Maker teacher({.pack = kStandardPack}, FormId::kLab);
  teacher.box("water", {0, 33}, {63, 35});
  teacher.follow({"Lesson", "Make a lesson"});
  teacher.use("What it says", "Warm the water.");
  teacher.follow({"Add a goal", "All matter", "Water"});
  teacher.use("At least", "22");
  teacher.follow({"Only some tools", "Heat", "Share it by link"});

  Player pupil;
  ASSERT_TRUE(pupil.editor.open(teacher.asked(Request::Kind::kShare).at(0).data, "link.scree"));
  pupil.frames(60);
  EXPECT_EQ(pupil.readout().lesson_text, "Warm the water.");
  EXPECT_THAT(pupil.listed(List::kTools), testing::Not(testing::Contains("tool_cool")));
  pupil.run("tool_heat");
  pupil.run("brush_size", "21");
  pupil.point(PointerAction::kDown, {30, 34});
  pupil.frames(60);
  EXPECT_EQ(pupil.readout().lesson_status, "Finished");
}

TEST(Teacher, KeepsWhatWasChangedAfterLeavingALesson) {
  Maker teacher({.pack = kStandardPack}, FormId::kLab);
  teacher.follow({"Lesson", "Make a lesson", "Try it"});
  teacher.run("lesson", "leave");
  teacher.box("wall", {0, 0}, {4, 4});
  teacher.use("Change this lesson");
  EXPECT_EQ(teacher.count("wall"), 25);
}

TEST(LessonFile, NamesWhatIsWrongWithIt) {
  for (const auto& [text, cause] : std::map<std::string, std::string>{
           {"[lesson]\ntools = ['hammer']", "hammer"},
           {"[lesson]\nelements = ['snad']", "sand"},
           {"[[lesson.steps]]\ngoals = []", "text"},
           {"[[lesson.steps]]\ntext = 'a'\ngoals = [{ measure = 'ph', at_least = 9, at_most = 2 }]",
            "at_most"},
           {"[[instrument]]\nkind = 'probe'\nat = [99, 1]", "beyond the world"},
           {"[[arrow]]\nfrom = [1, 1]", "to"}}) {
    const Result<Scene> scene = open_scene("size = [64, 36]\n" + text);
    ASSERT_FALSE(scene) << text;
    EXPECT_THAT(scene.error().message, testing::HasSubstr(cause));
  }
}

}  // namespace
}  // namespace scree::editor
