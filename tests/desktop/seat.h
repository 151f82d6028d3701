// The game in the test's own process, played through SDL's event queue. Unlike `Desk` it can find a
// control by its id, and read the editor's state.
#pragma once

#include <gtest/gtest.h>

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "desktop/desk.h"
#include "desktop/game.h"

namespace scree::desktop_test {

using editor::List;

class Seat : public testing::Test {
 protected:
  /// Starts on an empty classic world, with stone in hand.
  void SetUp() override;
  void TearDown() override;

  /// Closes the window, as its close button does, and starts again on the same folder.
  void restart();
  void resize(Size size);

  /// Sends an event, and lets the game work off all that is queued.
  void send(SDL_Event event);
  void press(SDL_Keycode key, Uint16 modifiers = 0);
  /// All at once, as from a fast typist. The game sees it with the next event, or `catch_up`.
  static void type(std::string_view text);
  void enter(std::string_view text);
  void catch_up();
  /// Plays on until `condition` holds, and returns whether it came to.
  bool comes(const std::function<bool()>& condition);

  void move_to(Point where);
  /// Presses the left button there.
  void hold(Point where);
  void drag(Point from, Point to);
  void click(Point where) { drag(where, where); }
  void paint(Point cell) { click(editor().view_position(cell)); }
  /// Clicks a control that is in sight. `among` is for one that `Model::choices` has drawn.
  void click(const std::string& id, std::optional<List> among = {});
  /// Where a control is, if all of it is in sight.
  std::optional<ImRect> find(const std::string& id, std::optional<List> among = {});
  void drop(const std::string& file);

  [[nodiscard]] int pixels_of(ImU32 color, ImRect area) const;
  [[nodiscard]] const editor::Editor& editor() const { return game_->editor(); }
  [[nodiscard]] const desktop::Speaker& speaker() const { return game_->speaker(); }
  [[nodiscard]] editor::Readout readout() const { return editor().readout(); }
  [[nodiscard]] bool is_open(std::string_view panel) const {
    return game_->interface().panels().is_open(panel);
  }
  [[nodiscard]] bool is_covered(ImVec2 point) const { return game_->interface().covers(point); }
  [[nodiscard]] Words labels(List which) const;
  [[nodiscard]] Size window_size() const { return window_->size(); }

  /// The game's own folder, and the one in which its file dialog starts.
  test::Scratch data;

 private:
  void start();

  std::string search_path_;
  std::unique_ptr<desktop::Window> window_;
  std::optional<desktop::Game> game_;
};

}  // namespace scree::desktop_test
