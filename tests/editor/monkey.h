// Does at random what a player can do to the world on screen.
#pragma once

#include <random>

#include "editor/player.h"

namespace scree::editor {

class Monkey {
 public:
  Monkey(Player& player, unsigned seed) : player_(player), random_(seed) {}

  int below(std::size_t count) { return static_cast<int>(random_() % count); }

  void act() {
    static const Lines commands{"copy",   "cut",           "paste",        "delete",
                                "rotate", "undo",          "redo",         "clear",
                                "pause",  "flip_vertical", "rewind",       "step_back",
                                "step",   "cancel",        "faster",       "workshop_add",
                                "slower", "select_all",    "spare_matter", "outline_shapes",
                                "loose"};
    switch (below(8)) {
      case 0:
        return choose_from(List::kTools);
      case 1:
        return choose_from(List::kFound);
      case 2:
      case 3:
        return player_.run(commands[below(commands.size())]);
      case 4:
        return player_.frames(below(20));
      default:
        const Point from = anywhere();
        const Point to = anywhere();
        player_.drag(from, to, below(6) == 0 ? Button::kRight : Button::kLeft);
    }
  }

 private:
  void choose_from(List list) {
    const std::vector<Item> items = player_.editor.list(list);
    const Item& item = items[below(items.size())];
    player_.run(item.command, item.argument);
  }

  Point anywhere() {
    const Size size = player_.world().size();
    return {below(size.width), below(size.height)};
  }

  Player& player_;
  std::mt19937 random_;
};

}  // namespace scree::editor
