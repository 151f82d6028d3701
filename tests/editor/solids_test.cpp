// Painting solids loose, and choosing whether they fall at all.
#include "editor/documents/stretch.h"
#include "editor/settings.h"
#include "editor/yard.h"
#include "scree/save.h"

namespace scree::editor {
namespace {

using LoosePaint = Yard;
using SolidsChoice = Yard;

TEST_F(LoosePaint, ASlowStrokeWaitsToBeFinishedAndFallsAsOnePiece) {
  run("loose");
  take("wood", 3);
  point(PointerAction::kDown, {20, 20});
  sweep({20, 20}, {50, 20}, 30);
  frames(2 * kGripSteps);
  sweep({50, 20}, {60, 20}, 10);
  EXPECT_EQ(extent(), (Rect{19, 19, 43, 3}));
  point(PointerAction::kUp, {60, 20});
  EXPECT_EQ(pieces(), 1);
  frames(15);
  EXPECT_GT(extent().y, 22);
  run("undo");
  EXPECT_EQ(count("wood"), 0);
}

TEST_F(LoosePaint, ShapesAndFloodsAreLooseToo) {
  run("pause");
  box("sand", {100, 10}, {110, 20});
  run("loose");
  paint_ledge();
  run("tool_ellipse");
  drag({10, 10}, {20, 20});
  run("tool_fill");
  click({105, 15});
  EXPECT_EQ(pieces(), 3);
  EXPECT_TRUE(pins().empty());
}

TEST_F(LoosePaint, ASprayFallsWhileItIsHeld) {
  run("loose");
  take("iron", 9);
  run("tool_spray");
  point(PointerAction::kDown, {50, 10});
  frames(30);
  EXPECT_GT(extent("iron").bottom(), 20);
}

TEST_F(LoosePaint, IsOfferedOnlyWhereItHasAMeaningAndShownWhileItIsOn) {
  const auto offered = [&] { return std::ranges::count(listed(List::kBrushSwitches), "loose"); };
  take("wood");
  EXPECT_TRUE(offered());
  EXPECT_EQ(listed(List::kToolOptions), Lines{});
  run("loose");
  EXPECT_EQ(listed(List::kToolOptions), Lines{"loose"});
  EXPECT_THAT(readout().help, testing::StartsWith("Loose"));
  EXPECT_TRUE(Settings::parse(machine.settings).loose);
  for (const auto& [command, argument] :
       {std::pair{"element", "sand"}, {"element", "wall"}, {"tool_heat", ""}, {"solids", "stay"}}) {
    take("wood");
    run(command, argument);
    EXPECT_FALSE(offered()) << command;
    EXPECT_EQ(listed(List::kToolOptions), Lines{}) << command;
  }
}

TEST_F(SolidsChoice, StopsWhatFallsAndIsOneStepOfUndo) {
  run("solids", "fall");
  run("solids", "float");
  EXPECT_FALSE(can("undo"));
  run("loose");
  paint_ledge();
  const Item stay = editor.list(List::kWorldSettings).back();
  run(stay.command, stay.argument);
  EXPECT_EQ(editor.list(List::kWorldSettings).back().checked, true);
  frames(20);
  EXPECT_EQ(extent().y, 20);
  run("solids", "fall");
  EXPECT_EQ(world().pin_at({50, 21}), Pin::kPin);
  run("undo");
  run("undo");
  frames(20);
  EXPECT_GT(extent().y, 20);
}

TEST_F(SolidsChoice, IsNotOfferedIfNothingIsRigid) {
  editor.use_pack(Pack::load("classic"));
  EXPECT_FALSE(editor.list(List::kWorldSettings).back().enabled);
  run("solids", "stay");
  EXPECT_EQ(world().solids(), Solids::kFall);
}

TEST_F(SolidsChoice, APictureStaysAsAWorldAndIsPinnedAsAStamp) {
  const Image picture{{5, 5}, std::vector<std::uint32_t>(25, 0xFF808080)};
  take("wood");
  editor.open_picture(picture, "block.png");
  run("picture", "stamp_tinted");
  click({50, 21});
  EXPECT_EQ(world().pin_at({50, 21}), Pin::kPin);
  editor.open_picture(picture, "block.png");
  run("picture", "world_tinted");
  EXPECT_EQ(world().solids(), Solids::kStay);
}

TEST(Stretch, KeepsOneOfEachPinAndAxleAndWhatIsLoose) {
  World world = value_of(open_scene(R"(
    size = [40, 40]
    fill = [{ element = "wood", rect = [2, 5, 9, 3] },
            { element = "wood", rect = [15, 5, 9, 3] },
            { element = "iron", rect = [30, 5, 4, 4], loose = true }]
    pin = [{ at = [3, 6] }, { at = [19, 6], axle = true }])"))
                    .world;
  stretch_to_fill(world, {70, 60});
  std::vector<Point> pins;
  detail::find_pins(world.grid(), bounds_of(world), pins);
  ASSERT_EQ(pins, (std::vector<Point>{{6, 10}, {34, 10}}));
  EXPECT_EQ(world.pin_at(pins[1]), Pin::kAxle);
  const ElementId iron = world.element_at({56, 10});
  const std::vector<std::int64_t> before = world.counts();
  world.step(120);
  EXPECT_EQ(world.element_at({56, 58}), iron);
  EXPECT_EQ(world.counts(), before);
}

}  // namespace
}  // namespace scree::editor
