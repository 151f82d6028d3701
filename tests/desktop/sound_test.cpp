#include <gmock/gmock.h>

#include <cstdlib>
#include <cstring>

#include "desktop/seat.h"

namespace scree::desktop_test {
namespace {

class Speakers : public Seat {
 protected:
  void restart_with(const char* driver) {
    setenv("SDL_AUDIODRIVER", driver, 1);
    restart();
  }
  /// It lies on the floor, and so lands at once.
  void pour_sand() {
    press(SDLK_1);
    drag(editor().view_position({20, 172}), editor().view_position({60, 172}));
  }
};

TEST_F(Speakers, AreNotNeededToPlay) {
  restart_with("none-such");
  pour_sand();
  click("mute");
  EXPECT_FALSE(editor().wants_sound());
  click("mute");
  EXPECT_TRUE(editor().wants_sound());
  EXPECT_FALSE(speaker().is_open());
  EXPECT_TRUE(comes([&] { return editor().world().at_rest(); }));
  EXPECT_GT(count(editor().world(), "sand"), 40);
  EXPECT_EQ(readout().notice, "");
}

TEST_F(Speakers, PlayWhatIsOnTheLeftThereAndRestWithTheWorld) {
  const std::string file = data.write("samples.raw", "");
  setenv("SDL_DISKAUDIOFILE", file.c_str(), 1);
  restart_with("disk");
  ASSERT_TRUE(speaker().is_open());
  EXPECT_FALSE(speaker().playing());
  pour_sand();
  EXPECT_TRUE(comes([&] { return editor().world().at_rest() && !speaker().playing(); }));
  click("mute");
  ASSERT_FALSE(speaker().is_open());

  const std::string bytes = test::contents(file);
  std::vector<sound::Stereo> samples(bytes.size() / sizeof(sound::Stereo));
  std::memcpy(samples.data(), bytes.data(), samples.size() * sizeof(sound::Stereo));
  sound::Stereo energy;
  for (const auto [left, right] : samples) {
    energy = {energy.left + left * left, energy.right + right * right};
  }
  EXPECT_GT(energy.right, 0);
  EXPECT_GT(energy.left, 4 * energy.right);
}

TEST_F(Speakers, KeepTheirVolumeAndStayMutedAfterARestart) {
  click("menu");
  click("show_settings");
  click("##volume");
  const int volume = readout().volume;
  EXPECT_NEAR(volume, 50, 2);
  press(SDLK_ESCAPE);
  click("mute");
  restart();
  EXPECT_EQ(readout().volume, volume);
  EXPECT_FALSE(speaker().is_open());
  click("mute");
  EXPECT_TRUE(speaker().is_open());
}

}  // namespace
}  // namespace scree::desktop_test
