// A step that takes longer than a frame is spread over several, and the player is answered between.
#include "editor/player.h"

namespace scree::editor {
namespace {

constexpr Size kSize{160, 90};

/// On a device so slow that each part of a step fills a frame.
class LongStep : public testing::Test {
 protected:
  LongStep() {
    player_.box("sand", {10, 2}, {30, 12});
    player_.take("water");
    log_.clear();
    player_.machine.seconds_per_look = 0.03;
    player_.frames(3);
  }

  /// Asking the editor for its world would finish the step.
  [[nodiscard]] bool has_painted() const {
    return std::any_of(log_.begin(), log_.end(),
                       [](const Operation& one) { return std::holds_alternative<op::Brush>(one); });
  }

  std::vector<Operation> log_;
  Player player_{
      {.size = kSize, .recorder = [this](const Operation& one) { log_.push_back(one); }}};
};

TEST_F(LongStep, EndsWhereAQuickOneDoes) {
  player_.frames(300);
  const std::uint64_t steps = player_.world().steps();
  EXPECT_GT(steps, 5U);
  EXPECT_LT(steps, 60U);
  Player quick({.size = kSize});
  quick.box("sand", {10, 2}, {30, 12});
  while (quick.world().steps() < steps) quick.run("step");
  EXPECT_EQ(player_.world().hash(), quick.world().hash());
}

TEST_F(LongStep, ShowsAStrokeAtOnceAndPaintsItWhenTheStepIsOver) {
  const Image before = player_.editor.frame().image;
  EXPECT_FALSE(player_.editor.idle());
  static_cast<void>(player_.readout());
  player_.drag({40, 5}, {49, 5});
  EXPECT_FALSE(has_painted());
  const Frame& frame = player_.editor.frame();
  EXPECT_FALSE(frame.dirty.empty());
  EXPECT_NE(frame.image.pixels[5 * kSize.width + 45], before.pixels[5 * kSize.width + 45]);
  player_.frames(40);
  EXPECT_EQ(player_.count("water"), 10);
  player_.run("undo");
  EXPECT_EQ(player_.count("water"), 0);
}

TEST_F(LongStep, KeepsTwoStrokesWithinOneStepApartForUndo) {
  player_.drag({40, 5}, {49, 5});
  player_.drag({40, 9}, {44, 9});
  player_.frames(40);
  EXPECT_EQ(player_.count("water"), 15);
  player_.run("undo");
  EXPECT_EQ(player_.count("water"), 10);
}

TEST_F(LongStep, UndoesAStrokeThatIsStillWaiting) {
  player_.drag({40, 5}, {49, 5});
  player_.run("undo");
  player_.frames(40);
  EXPECT_EQ(player_.count("water"), 0);
  EXPECT_EQ(player_.count("sand"), 21 * 11);
}

TEST_F(LongStep, FinishesItsStepWhenPausedAndRewindsExactly) {
  player_.frames(100);
  player_.run("pause");
  player_.frames(40);
  const std::uint64_t hash = player_.world().hash();
  player_.run("step_back");
  EXPECT_NE(player_.world().hash(), hash);
  player_.run("step");
  EXPECT_EQ(player_.world().hash(), hash);
}

}  // namespace
}  // namespace scree::editor
