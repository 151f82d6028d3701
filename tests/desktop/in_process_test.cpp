// What xdotool cannot send: fingers and dropped files. These go through SDL's event queue.
#include <gmock/gmock.h>

#include "desktop/seat.h"

namespace scree::desktop_test {
namespace {

class InProcess : public Seat {
 protected:
  void touch(Uint32 type, SDL_FingerID finger, Point pixel) {
    SDL_Event event{.type = type};
    event.tfinger.fingerId = finger;
    event.tfinger.x = static_cast<float>(pixel.x) / static_cast<float>(window_size().width);
    event.tfinger.y = static_cast<float>(pixel.y) / static_cast<float>(window_size().height);
    send(event);
  }
};

TEST_F(InProcess, OneFingerPaints) {
  touch(SDL_FINGERDOWN, 7, editor().view_position({20, 90}));
  touch(SDL_FINGERMOTION, 7, editor().view_position({300, 90}));
  touch(SDL_FINGERUP, 7, editor().view_position({300, 90}));
  EXPECT_EQ(count(editor().world(), "stone", {20, 90, 281, 1}), 281);
}

TEST_F(InProcess, TwoFingersZoomAndPaintNothing) {
  const int zoom = editor().readout().zoom_percent;
  touch(SDL_FINGERDOWN, 1, {450, 400});
  touch(SDL_FINGERDOWN, 2, {550, 400});
  touch(SDL_FINGERMOTION, 2, {650, 400});
  touch(SDL_FINGERUP, 2, {650, 400});
  touch(SDL_FINGERUP, 1, {450, 400});
  EXPECT_EQ(editor().readout().zoom_percent, zoom * 2);
  EXPECT_EQ(count(editor().world(), "stone"), 0);
}

TEST_F(InProcess, ADroppedSceneOpensWithThePackBesideIt) {
  data.write("gems.toml", "extends = 'classic'\n[elements.jade]\ncolor = '#00c080'\n");
  const std::string scene =
      data.write("mine.toml", "pack = 'gems.toml'\nlegend = {j = 'jade'}\nmap = 'jj'\n");
  drop(scene);
  EXPECT_EQ(count(editor().world(), "jade"), 2);
}

TEST_F(InProcess, ShareSaysHowLongTheCopiedLinkIs) {
  std::int64_t said = 0;
  use_translation([&](const Phrase& phrase) {
    if (phrase.plural == "It is {count} characters long.") said = phrase.count;
    return std::string(phrase.untranslated());
  });
  press(SDLK_l, KMOD_LSHIFT);
  use_translation({});
  const std::string link = ImGui::GetClipboardText();
  EXPECT_THAT(link, testing::StartsWith("http"));
  EXPECT_EQ(said, std::ssize(link));
}

TEST_F(InProcess, AnotherGamesSaveOpensPausedWithItsReport) {
  drop(data.write(
      "theirs.sbxls",
      R"({"meta": {"saveVersion": "sb5"}, "width": 2, "height": 1, "pixelMap": [[{"element": "sand"}], [{"element": "gizmo"}]]})"));
  EXPECT_EQ(count(editor().world(), "sand"), 1) << editor().readout().notice;
  EXPECT_TRUE(editor().readout().paused);
  EXPECT_THAT(editor().list(editor::List::kReport),
              testing::Contains(testing::Field(&editor::Item::label, "gizmo")));

  click("look");
  ASSERT_FALSE(is_open("report"));
  click("menu");
  click("show_report");
  EXPECT_TRUE(is_open("report"));

  restart();
  press(SDLK_RETURN);
  ASSERT_TRUE(comes([&] { return count(editor().world(), "sand") == 1; }));
  click("menu");
  click("show_report");
  EXPECT_TRUE(is_open("report"));
  EXPECT_THAT(labels(List::kReport), testing::Contains("gizmo"));
}

TEST_F(InProcess, TheSettingsChooseTheLiquidsOfAWorldThatHasAny) {
  drop(data.write("pool.toml", "pack.elements.water = { movement = 'liquid', flows = true }"));
  click("menu");
  click("show_settings");
  click("quick");
  press(SDLK_ESCAPE);
  EXPECT_EQ(editor().world().liquids(), Liquids::kQuick);
  press(SDLK_z, KMOD_LCTRL);
  EXPECT_EQ(editor().world().liquids(), Liquids::kFlowing);
}

TEST_F(InProcess, TheTrayOffersLoosePaintForASolidThatCanFallAndAFingerGrabsIt) {
  click("tools");
  EXPECT_FALSE(find("loose"));
  drop(data.write("yard.toml", "size = [320, 180]"));
  click("loose");
  paint({100, 160});
  const World& world = editor().world();
  const int stone = count(world, "stone");
  ASSERT_TRUE(comes([&] { return element_at(world, {100, 177}) == "stone"; }));

  click("tool_grab");
  touch(SDL_FINGERDOWN, 7, editor().view_position({100, 177}));
  touch(SDL_FINGERMOTION, 7, editor().view_position({200, 60}));
  EXPECT_TRUE(comes([&] { return count(world, "stone", {190, 50, 20, 20}) == stone; }));

  click("menu");
  click("show_settings");
  click("stay");
  EXPECT_EQ(world.solids(), Solids::kStay);
}

TEST_F(InProcess, AMovingMouseOrFingerThrowsFlowingLiquid) {
  drop(data.write("pool.toml", "pack.elements.water = { movement = 'liquid', flows = true }"));
  press(SDLK_1);
  // It looks after every move, since a slow machine lets the throw die away.
  const auto fastest_along = [&](int y, const auto& move) {
    double fastest = 0;
    for (int x = 40; x < 300; x += 10) {
      move(editor().view_position({x, y}));
      SDL_Delay(16);
      fastest = std::max(fastest, editor().world().velocity_at({x, y}).x);
    }
    return fastest;
  };
  touch(SDL_FINGERDOWN, 7, editor().view_position({30, 90}));
  EXPECT_GT(fastest_along(90, [&](Point to) { touch(SDL_FINGERMOTION, 7, to); }), 0.1);
  touch(SDL_FINGERUP, 7, editor().view_position({290, 90}));
  hold(editor().view_position({30, 30}));
  EXPECT_GT(fastest_along(30, [&](Point to) { move_to(to); }), 0.1);
}

}  // namespace
}  // namespace scree::desktop_test
