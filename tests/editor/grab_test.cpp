// Carrying and flinging solids.
#include "editor/yard.h"
#include "scree/save.h"

namespace scree::editor {
namespace {

class GrabTool : public Yard {
 protected:
  void carry_a_ledge() {
    paint_ledge();
    run("tool_grab");
    point(PointerAction::kDown, {50, 21});
    sweep({50, 21}, {100, 30}, 20);
    frames(30);
    ASSERT_EQ(at({100, 30}), "wood");
  }
  /// A hand that was only left to lapse would hold it for longer.
  [[nodiscard]] bool falls_at_once() {
    if (readout().paused) run("pause");
    const int before = extent().y;
    frames(15);
    return extent().y > before + 3;
  }
  std::string refusal_at(Point cell) {
    run("tool_grab");
    const std::uint64_t before = world().hash();
    click(cell);
    EXPECT_EQ(world().hash(), before);
    return readout().notice;
  }
};

TEST_F(GrabTool, CarriesASolidForAsLongAsItIsHeld) {
  carry_a_ledge();
  frames(4 * kGripSteps);
  EXPECT_EQ(at({100, 30}), "wood");
  EXPECT_EQ(count("wood"), 63);
  point(PointerAction::kUp, {100, 30});
  EXPECT_TRUE(falls_at_once());
}

TEST_F(GrabTool, FlingsWhatIsLetGoOnTheMove) {
  paint_ledge();
  run("tool_grab");
  stroke({50, 21}, {80, 21}, 15);
  frames(20);
  EXPECT_GT(extent().x, 90);
}

TEST_F(GrabTool, IsOneStepOfUndoWhichPutsThePinBack) {
  carry_a_ledge();
  run("undo");
  sweep({100, 30}, {120, 60}, 30);
  EXPECT_EQ(extent(), (Rect{40, 20, 21, 3}));
  EXPECT_EQ(world().pin_at({50, 21}), Pin::kPin);
  run("redo");
  EXPECT_TRUE(falls_at_once());
}

TEST_F(GrabTool, LetsGoOnEscape) {
  carry_a_ledge();
  run("cancel");
  EXPECT_TRUE(falls_at_once());
}

TEST_F(GrabTool, LetsGoWhenTheWindowLosesFocus) {
  carry_a_ledge();
  editor.lose_focus();
  EXPECT_TRUE(falls_at_once());
}

TEST_F(GrabTool, LetsGoWhenAnotherToolIsTaken) {
  carry_a_ledge();
  run("element", "sand");
  EXPECT_TRUE(falls_at_once());
  EXPECT_EQ(count("sand"), 0);
}

TEST_F(GrabTool, RewindsExactlyAndLeavesNoHandInThePast) {
  carry_a_ledge();
  const int moment = readout().timeline_position;
  sweep({100, 30}, {70, 10}, 10);
  point(PointerAction::kUp, {70, 10});
  frames(5);
  const std::uint64_t flung = world().hash();
  run("seek", "0");
  run("seek", "100000");
  EXPECT_EQ(world().hash(), flung);
  run("seek", std::to_string(moment));
  EXPECT_EQ(at({100, 30}), "wood");
  EXPECT_TRUE(falls_at_once());
}

TEST_F(GrabTool, LeavesNoHandInAWorldThatIsOpened) {
  carry_a_ledge();
  ASSERT_TRUE(editor.open(save(world()), "held.scree"));
  EXPECT_TRUE(falls_at_once());
}

TEST_F(GrabTool, HoldsWhilePausedAndPullsOncePlayGoesOn) {
  paint_ledge();
  run("pause");
  run("tool_grab");
  point(PointerAction::kDown, {50, 21});
  EXPECT_THAT(readout().notice, testing::StartsWith("Paused"));
  sweep({50, 21}, {100, 30}, 2 * kGripSteps);
  EXPECT_EQ(extent(), (Rect{40, 20, 21, 3}));
  run("pause");
  frames(50);
  EXPECT_EQ(at({100, 30}), "wood");
}

TEST_F(GrabTool, AFingerTakesTheLooseThingBesideTheFloorThatItHit) {
  box("stone", {0, 80}, {159, 89});
  run("loose");
  box("wood", {50, 76}, {53, 79});
  frames(30);
  run("tool_grab");
  touch(PointerAction::kDown, {51, 82});
  frames(10);
  touch(PointerAction::kMove, {51, 42});
  frames(60);
  EXPECT_LT(extent().y, 45);
}

TEST_F(GrabTool, ASecondFingerTakesItBack) {
  paint_ledge();
  run("tool_grab");
  touch(PointerAction::kDown, {50, 21});
  frames(10);
  ASSERT_TRUE(pins().empty());
  touch(PointerAction::kDown, {90, 21}, 1);
  frames(20);
  EXPECT_EQ(world().pin_at({50, 21}), Pin::kPin);
}

TEST_F(GrabTool, LeavesWhatIsTooLargePinned) {
  run("new_world", "800x700");
  box("iron", {10, 10}, {790, 690});
  run("tool_grab");
  click({400, 300});
  EXPECT_EQ(readout().notice, "That is too much to move");
  EXPECT_EQ(pins().size(), 1);
}

TEST_F(GrabTool, SaysWhyItTakesNothingAndLeavesRedoAlone) {
  using testing::HasSubstr;
  box("stone", {10, 70}, {20, 89});
  box("wall", {40, 40}, {50, 50});
  box("wood", {51, 45}, {70, 47});
  box("sand", {100, 70}, {120, 89});
  box("iron", {140, 10}, {150, 20});
  run("undo");
  EXPECT_THAT(refusal_at({15, 72}), HasSubstr("edge"));
  EXPECT_THAT(refusal_at({68, 46}), HasSubstr("joined to a wall"));
  EXPECT_EQ(refusal_at({110, 80}), "Sand is not a solid that can move");
  EXPECT_EQ(refusal_at({-20, 10}), "There is no solid there");
  EXPECT_TRUE(can("redo"));
  run("solids", "stay");
  EXPECT_THAT(refusal_at({68, 46}), HasSubstr("Solids stay put"));
  editor.use_pack(Pack::load("classic"));
  EXPECT_EQ(refusal_at({15, 72}), "No solid in this pack can move");
}

}  // namespace
}  // namespace scree::editor
