// The game follows the desktop that it is on.
#include "desktop/seat.h"
#include "platform/desktop/preferences.h"

namespace scree::desktop_test {
namespace {

using System = Seat;

TEST_F(System, AnInputMethodIsOnOnlyForTyping) {
  press(SDLK_1);
  EXPECT_TRUE(comes([] { return SDL_IsTextInputActive() == SDL_FALSE; }));
  press(SDLK_p);
  EXPECT_TRUE(comes([] { return SDL_IsTextInputActive() == SDL_TRUE; }));
  press(SDLK_ESCAPE);
  EXPECT_TRUE(comes([] { return SDL_IsTextInputActive() == SDL_FALSE; }));
}

TEST_F(System, CommandCopiesAsOnAMac) {
  ImGui::GetIO().ConfigMacOSXBehaviors = true;
  press(SDLK_p);
  type("lava");
  // There, `modifiers_of` takes Cmd for this.
  press(SDLK_a, KMOD_LCTRL);
  press(SDLK_c, KMOD_LCTRL);
  EXPECT_STREQ(ImGui::GetClipboardText(), "lava");
}

TEST_F(System, MotionIsReducedIfAnyDesktopSaysSo) {
  setenv("XDG_CONFIG_HOME", data.path().c_str(), 1);
  for (const auto& [file, text] :
       {std::pair{"gtk-3.0/settings.ini", "[Settings]\ngtk-enable-animations = 0"},
        {"kdeglobals", "[KDE]\nAnimationDurationFactor=0\n"},
        {"gsettings", "#!/bin/sh\necho false\n"}}) {
    EXPECT_FALSE(prefers_reduced_motion());
    std::filesystem::permissions(data.write(file, text), std::filesystem::perms::owner_all);
    restart();
    EXPECT_TRUE(readout().reduced_motion) << file;
    std::filesystem::remove(data.path(file));
  }
}

TEST_F(System, WhatIsTypedGoesToANewLabel) {
  paint({10, 10});
  press(SDLK_w, KMOD_LSHIFT);
  paint({100, 50});
  ASSERT_TRUE(comes([] { return ImGui::GetIO().WantTextInput; }));
  enter("rock");
  EXPECT_GT(count(editor().world(), "stone"), 0);
  EXPECT_NE(write_scene(editor().world()).find("text = \"rock\""), std::string::npos);
}

TEST(Window, TakesItsScaleFromXftDpi) {
  Desk desk({2700, 1900});
  desk.run({"xprop", "-root", "-f", "RESOURCE_MANAGER", "8s", "-set", "RESOURCE_MANAGER",
            "Xft.dpi:\t144"});
  const auto game = desk.start();
  EXPECT_EQ(desk.window_size().width, 1920);
}

TEST(Window, ReadsSettingsFromTheOldPlaceAndWritesThemToTheNew) {
  Desk desk;
  const auto game = desk.start();
  desk.press("shift+x");
  EXPECT_TRUE(eventually([&] {
    return desk.home.read(".config/scree/settings.txt").find("flat on") != std::string::npos;
  }));
  EXPECT_EQ(desk.home.read(".local/share/scree/settings.txt"), "flat on\n");
}

}  // namespace
}  // namespace scree::desktop_test
