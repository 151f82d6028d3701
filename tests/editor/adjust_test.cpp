// The settings of machines: how they show, how they are changed, and what they survive.
#include "editor/yard.h"
#include "scree/save.h"
#include "scree/scene.h"

namespace scree::editor {
namespace {

using testing::HasSubstr;

class Adjusting : public Yard {
 protected:
  static constexpr Point kMiddle{42, 22};

  void build(std::string_view element) {
    if (!readout().paused) run("pause");
    box(element, {40, 20}, {44, 24});
  }
  std::string hover_over(Point cell) {
    point(PointerAction::kMove, cell);
    return readout().hover;
  }
};

TEST_F(Adjusting, AClickStepsTheWholePatchAndKeysTuneItAndUndoTakesItBack) {
  build("conveyor");
  EXPECT_THAT(hover_over(kMiddle), HasSubstr("facing right · 30 cells/s"));
  run("tool_adjust");
  EXPECT_FALSE(can("setting_up"));
  click(kMiddle);
  EXPECT_EQ(world().setting_at({40, 20}), 40);
  run("setting_down");
  EXPECT_THAT(readout().notice, HasSubstr("39 cells/s"));
  click(kMiddle, Button::kRight);
  EXPECT_EQ(world().setting_at({44, 24}), 30);
  for (int clicks = 0; clicks < 4; ++clicks) click(kMiddle);
  EXPECT_EQ(world().setting_at(kMiddle), 1);
  run("undo");
  EXPECT_EQ(world().setting_at(kMiddle), 60);
  click({100, 60});
  EXPECT_THAT(readout().notice, HasSubstr("nothing to adjust"));
}

TEST_F(Adjusting, ADragAimsALaserAndPointsAPump) {
  build("laser");
  run("tool_adjust");
  drag(kMiddle, {kMiddle.x - 20, kMiddle.y - 10});
  EXPECT_THAT(hover_over(kMiddle), HasSubstr("aimed at 153°"));
  run("rotate");
  EXPECT_EQ(world().setting_at(kMiddle), 63);
  build("pump");
  run("tool_adjust");
  drag(kMiddle, {kMiddle.x + 5, kMiddle.y + 20});
  EXPECT_EQ(world().facing_at(kMiddle), Side::kDown);
}

TEST_F(Adjusting, AClickGivesASieveOrAClonerTheElementInHand) {
  for (const char* element : {"sieve", "cloner"}) {
    build(element);
    EXPECT_THAT(hover_over(kMiddle), HasSubstr("waiting for a touch"));
    take("oil");
    run("tool_adjust");
    click(kMiddle);
    EXPECT_THAT(hover_over({40, 20}), HasSubstr("set to Oil"));
    click(kMiddle, Button::kRight);
    EXPECT_EQ(world().setting_at(kMiddle), kEmpty);
  }
}

TEST_F(Adjusting, TheKeyTurnsTheGateUnderThePointerOrElseTheOneInHand) {
  build("inverter");
  hover_over(kMiddle);
  for (const Side side : {Side::kDown, Side::kLeft, Side::kUp, Side::kRight}) {
    press("KeyR", "r");
    EXPECT_EQ(world().facing_at({40, 24}), side);
  }
  hover_over({80, 20});
  press("KeyR", "r");
  EXPECT_THAT(readout().help, HasSubstr("facing down"));
  click({80, 20});
  EXPECT_EQ(world().facing_at({80, 20}), Side::kDown);
  take("sand");
  hover_over({100, 20});
  EXPECT_FALSE(can("rotate"));
}

TEST_F(Adjusting, SettingsSurviveCopyingTurningSavingExportingAndAnotherPack) {
  build("laser");
  box("sieve", {46, 20}, {48, 24});
  take("oil");
  run("tool_adjust");
  click(kMiddle);
  click({47, 22});
  run("tool_select");
  drag({40, 20}, {48, 24});
  run("copy");
  run("paste");
  run("flip_horizontal");
  click({100, 50});
  const auto expect_kept = [](const World& world) {
    EXPECT_EQ(world.setting_at(kMiddle), 15);
    EXPECT_EQ(world.setting_at({103, 50}), 165);
    EXPECT_EQ(world.setting_at({96, 50}), *world.pack().find("oil"));
  };
  expect_kept(world());
  expect_kept(open_scene(save(world()))->world);
  World exported = std::move(open_scene(write_scene(world()))->world);
  expect_kept(exported);
  ASSERT_TRUE(exported.set_pack(*Pack::parse(R"([elements]
    oil = { movement = "liquid" }
    sieve = { machine = "sieve" }
    laser = { shines = {} })")));
  expect_kept(exported);
}

TEST_F(Adjusting, RewindingGoesBackThroughAChangeWithTheRaysInFlight) {
  build("laser");
  for (int step = 0; step < 5; ++step) run("step");
  const std::uint64_t before = world().hash();
  run("tool_adjust");
  click(kMiddle);
  run("step");
  const std::uint64_t after = world().hash();
  for (int back = 0; back < 2; ++back) run("step_back");
  EXPECT_EQ(world().hash(), before);
  for (int on = 0; on < 2; ++on) run("step");
  EXPECT_EQ(world().hash(), after);
}

TEST_F(Adjusting, TheViewOfVoltageIsOfferedOnceThereIsATerminal) {
  EXPECT_THAT(listed(List::kViews), testing::Not(testing::Contains("view_circuit")));
  run("scene", "bulbs");
  frames(5);
  EXPECT_THAT(listed(List::kViews), testing::Contains("view_circuit"));
  EXPECT_THAT(hover_over({48, 22}), testing::ContainsRegex("12 V · 0\\.[0-9]+ A"));
}

}  // namespace
}  // namespace scree::editor
