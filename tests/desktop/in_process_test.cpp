// What xdotool cannot send: fingers and dropped files. These go through SDL's event queue.
#include <gmock/gmock.h>

#include <cstdlib>

#include "desktop/desk.h"
#include "desktop/game.h"

namespace scree::desktop_test {
namespace {

class InProcess : public testing::Test {
 protected:
  void SetUp() override {
    setenv("SDL_VIDEODRIVER", "dummy", 1);
    setenv("DBUS_SESSION_BUS_ADDRESS", "disabled:", 1);
    Result<std::unique_ptr<desktop::Window>> opened = desktop::Window::open();
    ASSERT_TRUE(opened) << opened.error().describe();
    window_ = std::move(*opened);
    game_.emplace(*window_,
                  desktop::PlayOptions{.opening = {{*World::create(*Pack::load("classic"))}},
                                       .execution = {.threads = 1}},
                  data.path());
    game_->tick();
    SDL_Event three{.type = SDL_KEYDOWN};
    three.key.keysym = {SDL_SCANCODE_3, SDLK_3, 0, 0};
    send(three);
  }

  void send(SDL_Event& event) {
    SDL_PushEvent(&event);
    game_->tick();
  }

  void drop(const std::string& file) {
    SDL_Event event{.type = SDL_DROPFILE};
    event.drop.file = SDL_strdup(file.c_str());
    send(event);
  }

  void touch(Uint32 type, SDL_FingerID finger, Point pixel) {
    SDL_Event event{.type = type};
    event.tfinger.fingerId = finger;
    event.tfinger.x = static_cast<float>(pixel.x) / static_cast<float>(window_->size().width);
    event.tfinger.y = static_cast<float>(pixel.y) / static_cast<float>(window_->size().height);
    send(event);
  }

  [[nodiscard]] const editor::Editor& editor() const { return game_->editor(); }

  test::Scratch data;

 private:
  std::unique_ptr<desktop::Window> window_;
  std::optional<desktop::Game> game_;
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

TEST_F(InProcess, AnotherGamesSaveOpensPausedWithItsReport) {
  drop(data.write(
      "theirs.sbxls",
      R"({"meta": {"saveVersion": "sb5"}, "width": 2, "height": 1, "pixelMap": [[{"element": "sand"}], [{"element": "gizmo"}]]})"));
  EXPECT_EQ(count(editor().world(), "sand"), 1) << editor().readout().notice;
  EXPECT_TRUE(editor().readout().paused);
  EXPECT_THAT(editor().list(editor::List::kReport),
              testing::Contains(testing::Field(&editor::Item::label, "gizmo")));
}

}  // namespace
}  // namespace scree::desktop_test
