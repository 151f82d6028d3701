// The time of day, the marks on machines, and what a slow device gives up.
#include "editor/player.h"
#include "editor/view/thrift.h"

namespace scree::editor {
namespace {

TEST(TimeOfDay, IsChosenFromTheSettingsUndoneAndKept) {
  Player player;
  const Image dusk = player.editor.frame().image;
  const Item night = player.editor.list(List::kWorldSettings).at(2);
  player.run(night.command, night.argument);
  player.run("time_of_day", "teatime");
  EXPECT_EQ(player.world().time_of_day(), TimeOfDay::kNight);
  EXPECT_NE(player.editor.frame().image.pixels, dusk.pixels);
  player.run("undo");
  EXPECT_EQ(player.editor.frame().image.pixels, dusk.pixels);
  player.run("time_of_day", "day");
  player.box("stone", {1, 1}, {4, 4});
  player.frames(2);
  player.leave();

  Player next_day({.machine = &player.machine});
  next_day.run("resume");
  EXPECT_EQ(next_day.world().time_of_day(), TimeOfDay::kDay);
}

TEST(FrontMarks, PointTheWayThatAMachineOfOneCellFaces) {
  for (const auto& [fan, way] : {std::pair{"fan", 1}, {"fan_left", -1}}) {
    Player player({.pack = R"(extends = "standard")"});
    player.box(fan, {30, 20}, {30, 20});
    std::vector<Overlay> lines = player.editor.frame().overlays;
    std::erase_if(lines, [](const Overlay& each) { return each.shape != Overlay::Shape::kLine; });
    ASSERT_EQ(lines.size(), 2);
    // Each runs back from the tip.
    for (const Overlay& line : lines) EXPECT_LT(line.box.width * static_cast<float>(way), 0);
  }
}

void play(Thrift& thrift, double seconds, FrameCost frame) {
  for (int left = static_cast<int>(seconds / frame.length); left > 0; --left) thrift.note(frame);
}

constexpr FrameCost kEasy{kFrame, 0.002, 0.002};
constexpr FrameCost kBehind{0.04, 0.03, 0.008, true};

TEST(Thrift, GivesUpEffectsOneByOneAndTakesThemBack) {
  Thrift thrift;
  play(thrift, 0.3, kBehind);
  EXPECT_EQ(thrift.effects(), Effects::kSome);
  play(thrift, 0.3, kBehind);
  EXPECT_EQ(thrift.effects(), Effects::kNone);
  play(thrift, 2, kEasy);
  EXPECT_EQ(thrift.effects(), Effects::kNone);
  play(thrift, 8, kEasy);
  EXPECT_EQ(thrift.effects(), Effects::kAll);
}

TEST(Thrift, KeepsThemThroughOneLongFrameOrIfTheyAreNotTheCause) {
  Thrift thrift;
  thrift.note({2, 0.03, 1.5, true});
  play(thrift, 5, {0.05, 0.045, 0.002, true});
  EXPECT_EQ(thrift.effects(), Effects::kAll);
}

TEST(SlowDevice, DrawsLessAndKeepsItsStepsUntilItIsPaused) {
  Player player;
  player.box("wood", {0, 20}, {63, 35});
  player.box("fire", {0, 19}, {63, 19});
  // Drawing is then seen to take 13 ms, and a frame has time for its one step.
  player.machine.seconds_per_look = 0.013;
  const std::uint64_t before = player.world().steps();
  for (int frame = 0; frame < 60; ++frame) {
    player.frames(1);
    player.editor.frame();
  }
  EXPECT_EQ(player.world().steps() - before, 60);
  EXPECT_EQ(player.editor.frame().image.pixels,
            render(player.world(), {.effects = Effects::kNone}).pixels);
  player.run("pause");
  player.frames(1);
  EXPECT_EQ(player.editor.frame().image.pixels, render(player.world()).pixels);
}

}  // namespace
}  // namespace scree::editor
