// A player in a world whose solids fall.
#pragma once

#include "editor/player.h"
#include "world/holds.h"
#include "world/operations.h"

namespace scree::editor {

/// Four pixels to a cell, so a mouse may miss by two cells and a finger by five.
class Yard : public testing::Test, public Player {
 protected:
  Yard() : Player({.size = {160, 90}, .pack = "extends = 'standard'"}) {}

  /// Its pin is in the middle, at {50, 21}.
  void paint_ledge() { box("wood", {40, 20}, {60, 22}); }

  /// The least rectangle that holds all of an element.
  [[nodiscard]] Rect extent(std::string_view id = "wood") const {
    Rect found;
    for (Point cell; cell.y < world().size().height; ++cell.y) {
      for (cell.x = 0; cell.x < world().size().width; ++cell.x) {
        if (at(cell) == id) found = detail::enclosing(found, cell);
      }
    }
    return found;
  }
  [[nodiscard]] std::vector<Point> pins() const {
    std::vector<Point> found;
    detail::find_pins(world().grid(), bounds_of(world()), found);
    return found;
  }
  [[nodiscard]] std::size_t pieces() const {
    return world().grid().records().get<detail::Piece>().size();
  }
  [[nodiscard]] bool can(std::string_view command) const {
    return std::ranges::any_of(editor.list(List::kCommands), [&](const Item& item) {
      return item.id == command && item.enabled;
    });
  }

  /// Moves the pointer in a straight line, with a frame after each move.
  void sweep(Point from, Point to, int moves) {
    for (int move = 1; move <= moves; ++move) {
      point(PointerAction::kMove,
            {from.x + (to.x - from.x) * move / moves, from.y + (to.y - from.y) * move / moves});
      frames(1);
    }
  }
  void stroke(Point from, Point to, int moves) {
    point(PointerAction::kDown, from);
    sweep(from, to, moves);
    point(PointerAction::kUp, to);
  }
  void touch(PointerAction action, Point cell, int finger = 0) {
    const Point pixel = editor.view_position(cell);
    editor.pointer({.action = action,
                    .x = static_cast<double>(pixel.x),
                    .y = static_cast<double>(pixel.y),
                    .kind = PointerKind::kTouch,
                    .id = finger});
  }
};

}  // namespace scree::editor
