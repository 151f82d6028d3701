// Pins and axles: where paint gets them, the tool that changes them, and how they show.
#include "editor/yard.h"

namespace scree::editor {
namespace {

using Pinning = Yard;
using Cells = std::vector<Point>;

TEST_F(Pinning, PaintInMidAirHasItsPinAtOnceAndInTheSameStepOfUndo) {
  run("pause");
  paint_ledge();
  EXPECT_EQ(pins(), (Cells{{50, 21}}));
  const std::uint64_t painted = world().hash();
  run("step_back");
  EXPECT_EQ(count("wood"), 0);
  run("step");
  EXPECT_EQ(world().hash(), painted);
  run("undo");
  EXPECT_EQ(count("wood"), 0);
  EXPECT_FALSE(can("undo"));
}

TEST_F(Pinning, AStrokeHasOnePinInItsMiddleWhetherOrNotTheWorldPlays) {
  take("wood", 3);
  stroke({20, 20}, {80, 20}, 30);
  run("pause");
  stroke({20, 40}, {80, 40}, 30);
  EXPECT_EQ(pins(), (Cells{{50, 20}, {50, 40}}));
}

TEST_F(Pinning, AStrokeFromTheAirDownToTheGroundEndsWithoutAPin) {
  box("sand", {0, 80}, {100, 89});
  frames(100);
  take("wood", 5);
  stroke({40, 30}, {40, 82}, 20);
  stroke({140, 30}, {140, 89}, 20);
  EXPECT_EQ(pins(), Cells{});
  frames(60);
  EXPECT_EQ(at({40, 30}), "wood");
  EXPECT_EQ(at({140, 30}), "wood");
}

TEST_F(Pinning, AStrokeOverAPinLeavesItWhereItIs) {
  paint_ledge();
  take("iron", 5);
  stroke({100, 21}, {45, 21}, 20);
  EXPECT_EQ(pins(), (Cells{{50, 21}}));
}

TEST_F(Pinning, AClickGoesFromPinToAxleToNoneAndEachCanBeUndone) {
  run("pause");
  paint_ledge();
  run("tool_pin");
  for (const Pin expected : {Pin::kAxle, Pin::kNone, Pin::kPin}) {
    click({50, 21});
    EXPECT_EQ(world().pin_at({50, 21}), expected);
    EXPECT_EQ(readout().notice, "");
  }
  for (const Pin expected : {Pin::kNone, Pin::kAxle, Pin::kPin}) {
    run("undo");
    EXPECT_EQ(world().pin_at({50, 21}), expected);
  }
}

TEST_F(Pinning, AnAxleSwingsOnceTheRightButtonHasPulledTheOtherPin) {
  paint_ledge();
  run("tool_pin");
  click({41, 21});
  click({41, 21});
  EXPECT_THAT(readout().notice, testing::HasSubstr("cannot turn"));
  click({50, 21}, Button::kRight);
  frames(25);
  EXPECT_GT(extent().height, 10);
  EXPECT_LT(extent().y, 22);
  EXPECT_EQ(count("wood"), 63);
}

TEST_F(Pinning, AFingerMayMissAPinByMoreThanAMouse) {
  run("pause");
  paint_ledge();
  run("tool_pin");
  touch(PointerAction::kDown, {54, 23});
  touch(PointerAction::kUp, {54, 23});
  EXPECT_EQ(pins(), (Cells{{50, 21}}));
  EXPECT_EQ(world().pin_at({50, 21}), Pin::kAxle);
  click({54, 23});
  EXPECT_EQ(pins(), (Cells{{50, 21}, {54, 22}}));
  click({100, 60});
  EXPECT_EQ(readout().notice, "There is no solid there");
}

TEST_F(Pinning, EnterIsOneClick) {
  box("wood", {70, 40}, {90, 50});
  run("tool_pin");
  point(PointerAction::kMove, {80, 45});
  run("press");
  EXPECT_EQ(world().pin_at({80, 45}), Pin::kAxle);
}

TEST_F(Pinning, MarksAreLargerForTheToolsThatActOnThemAndFollowTheWorld) {
  const auto widest_mark = [&] {
    point(PointerAction::kLeave, {});
    const Point pin = editor.view_position({50, 21});
    float widest = 0;
    for (const Overlay& mark : editor.frame().overlays) {
      EXPECT_NEAR(mark.box.x + mark.box.width / 2, pin.x, 1);
      EXPECT_NEAR(mark.box.y + mark.box.height / 2, pin.y, 1);
      widest = std::max(widest, mark.box.width);
    }
    return widest;
  };
  paint_ledge();
  const float discreet = widest_mark();
  EXPECT_GT(discreet, 0);
  for (const char* tool : {"tool_pin", "tool_grab"}) {
    run(tool);
    EXPECT_GT(widest_mark(), discreet);
  }
  run("new_world", "64x64");
  EXPECT_EQ(widest_mark(), 0);
  run("undo");
  EXPECT_GT(widest_mark(), 0);
  run("solids", "stay");
  EXPECT_EQ(widest_mark(), 0);
}

TEST_F(Pinning, CopiesKeepTheirPinsAndAxlesThroughAFlip) {
  run("pause");
  paint_ledge();
  run("tool_pin");
  click({41, 21});
  click({50, 21});
  run("tool_select");
  drag({40, 20}, {60, 22});
  run("copy");
  run("paste");
  run("flip_horizontal");
  click({100, 61});
  EXPECT_EQ(pins(), (Cells{{41, 21}, {50, 21}, {100, 61}, {109, 61}}));
  EXPECT_EQ(world().pin_at({100, 61}), Pin::kAxle);
  run("flip_horizontal");
  EXPECT_EQ(pins(), (Cells{{41, 21}, {50, 21}, {91, 61}, {100, 61}}));
  EXPECT_EQ(count("wood"), 2 * 63);
}

}  // namespace
}  // namespace scree::editor
