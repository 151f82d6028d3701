// A player's desk: a display of its own, a home folder, and the real game in a real window.
#pragma once

#include <filesystem>
#include <memory>
#include <string>

#include "desktop/process.h"
#include "scree/world.h"
#include "support/scratch.h"

namespace scree::desktop_test {

using test::value_of;
using Path = std::filesystem::path;

/// Where the middle of a cell is in the window as it opens.
Point at(int x, int y);
int count(const World& world, const std::string& element, Rect area = {0, 0, 320, 180});
std::string element_at(const World& world, Point cell);

enum MouseButton : char { kLeft = '1', kMiddle, kRight, kWheelUp, kWheelDown };

class Desk {
 public:
  /// The usual screen has room for the window at its full size.
  explicit Desk(Size screen = {1296, 932});

  /// Starts the game and gives its window the keys, in the top left corner. `settings` are
  /// environment variables.
  std::unique_ptr<Process> start(const Words& arguments = {}, const Words& settings = {});
  /// Starts on a save of this scene, paused, so that `world` needs no dialog.
  std::unique_ptr<Process> start_paused(const std::string& scene = "size = [320, 180]",
                                        const Words& arguments = {}, const Words& settings = {});
  void focus(const Process& game);
  [[nodiscard]] std::string title() const;
  [[nodiscard]] Size window_size() const;

  /// Keys as xdotool names them, with spaces between: "ctrl+z space".
  void press(const std::string& keys) const;
  void type(const std::string& text) const;
  /// Types, and presses Enter.
  void enter(const std::string& text) const;
  void point(Point where) const;
  void click(Point where, MouseButton button = kLeft, const std::string& held = {}) const;
  void drag(Point from, Point to, MouseButton button = kLeft, const std::string& held = {}) const;
  /// Runs any program on this display.
  std::string run(Words command) const;

  /// The cells as they are after all the input so far, by way of Ctrl+S.
  [[nodiscard]] World world() const;
  [[nodiscard]] Color pixel(Point where) const;
  /// Whether the pixel comes to look like an element of the classic pack.
  [[nodiscard]] bool shows(Point where, const std::string& element) const;
  /// Whether text in the colour of an error comes to be shown below the middle of the world.
  [[nodiscard]] bool complains() const;
  /// Saves the screen as NAME.png in the folder that SCREE_SCREENSHOTS names, if it is set.
  void photograph(const std::string& name) const;

  test::Scratch home;

 private:
  [[nodiscard]] std::vector<Color> read_screen(Rect area) const;

  Size screen_;
  Process server_;
  std::string display_;
  std::string window_;
};

}  // namespace scree::desktop_test
