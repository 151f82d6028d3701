#include "editor/player.h"
#include "sound/amounts.h"

namespace scree::editor {
namespace {

using sound::Cue;
using testing::HasSubstr;

/// Has made a gesture, and lit a fire at the left.
class Hearer : public Player {
 public:
  explicit Hearer(Machine* shared = nullptr) : Player({.machine = shared}) {
    editor.note_gesture();
    box("wood", {2, 20}, {12, 35});
    box("ember", {2, 18}, {12, 19});
  }

  Cue hear(double seconds = kFrame) {
    Cue cue{.volume = 7};
    editor.advance(seconds, &cue);
    serve();
    return cue;
  }
  float crackle() { return sound::total_of(hear()[sound::Sound::kEmber]); }
  [[nodiscard]] bool shows_muted() const {
    for (const Item& item : editor.list(List::kCommands)) {
      if (item.id == "mute") return item.checked.value_or(false);
    }
    return false;
  }
};

TEST(Sound, WaitsForTheFirstGesture) {
  Player player;
  player.box("ember", {2, 18}, {12, 19});
  Cue cue;
  player.editor.advance(kFrame, &cue);
  EXPECT_FALSE(player.editor.wants_sound());
  EXPECT_EQ(cue, Cue{});

  player.editor.note_gesture();
  player.editor.advance(kFrame, &cue);
  EXPECT_TRUE(player.editor.wants_sound());
  EXPECT_EQ(sound::total_of(cue[sound::Sound::kEmber]), 22);
}

TEST(Sound, IsMutedByAKeyAndBackByTheSame) {
  Hearer player;
  player.press("KeyM", "M", kShift);
  EXPECT_TRUE(player.shows_muted());
  EXPECT_FALSE(player.editor.wants_sound());
  EXPECT_EQ(player.hear(), Cue{});
  player.press("KeyM", "M", kShift);
  EXPECT_FALSE(player.shows_muted());
  EXPECT_GT(player.crackle(), 0);
}

TEST(Sound, StopsWhilePausedSteppingOrRewound) {
  Hearer player;
  player.frames(30);
  for (const char* command : {"pause", "step", "step_back", "rewind"}) {
    player.run(command);
    EXPECT_EQ(player.hear(), Cue{}) << command;
    player.run("pause");
    EXPECT_GT(player.hear().volume, 0) << command;
  }
}

TEST(Sound, KeepsItsVolumeThroughAFrameWithNoStep) {
  Hearer player;
  EXPECT_EQ(player.hear(0), Cue{.volume = 0.8F});
  EXPECT_EQ(player.hear(0.001), Cue{.volume = 0.8F});
}

TEST(Sound, IsOfWhatIsInView) {
  Hearer player;
  EXPECT_GT(player.hear()[sound::Sound::kEmber][0], 0);
  player.point(PointerAction::kMove, {60, 20});
  for (int stop = 0; stop < 6; ++stop) player.run("zoom_in");
  EXPECT_EQ(player.crackle(), 0);
  player.run("zoom_fit");
  EXPECT_GT(player.crackle(), 0);
}

TEST(Sound, LetsAShellSleep) {
  Hearer player;
  player.run("clear");
  for (int frame = 0; frame < 900 && !player.editor.idle(); ++frame) {
    player.machine.time += kFrame;
    player.hear();
    player.editor.frame();
  }
  EXPECT_TRUE(player.editor.idle());
}

TEST(Volume, IsKeptWithinBoundsAndUnmutes) {
  Hearer player;
  player.run("mute");
  player.run("volume", "25");
  EXPECT_EQ(player.hear().volume, 0.25F);
  player.run("volume", "loud");
  EXPECT_EQ(player.readout().volume, 25);
  player.run("volume", "9999");
  EXPECT_EQ(player.hear().volume, 1);
}

TEST(Volume, AtNothingIsMutedAndTheButtonBringsItBack) {
  Hearer player;
  player.run("volume", "-3");
  EXPECT_TRUE(player.shows_muted());
  EXPECT_FALSE(player.editor.wants_sound());
  player.run("mute");
  EXPECT_EQ(player.hear().volume, 0.8F);
}

TEST(Sound, IsRememberedWithTheSettings) {
  Machine machine;
  {
    Hearer player(&machine);
    player.run("volume", "35");
    player.run("mute");
  }
  Hearer player(&machine);
  EXPECT_TRUE(player.shows_muted());
  player.run("mute");
  EXPECT_EQ(player.hear().volume, 0.35F);
}

TEST(Sound, IsOnUnderSettingsThatAreOlderOrDamaged) {
  for (const char* text : {"flat on\nloose off\n", "volume much\nmuted\n"}) {
    Machine machine{.settings = text};
    EXPECT_EQ(Hearer(&machine).hear().volume, 0.8F) << text;
  }
}

TEST(Sound, OfAQuietGameIsOffUntilAskedForAndLeavesTheSettingAlone) {
  Machine machine;
  Hearer player(&machine);
  player.run("quiet", "on");
  EXPECT_TRUE(player.shows_muted());
  EXPECT_EQ(player.hear(), Cue{});
  player.run("mute");
  EXPECT_GT(player.crackle(), 0);
  player.run("mute");
  EXPECT_THAT(machine.settings, HasSubstr("muted off"));
  player.run("quiet", "off");
  EXPECT_GT(player.crackle(), 0);
}

}  // namespace
}  // namespace scree::editor
