#include "editor/tools/aim.h"

#include "base/catalogue.h"
#include "words/local_words.h"
#include "world/solids.h"

namespace scree::editor {

bool is_rigid(const World& world, Point at) { return world.grid().is_rigid(at); }

bool is_in_piece(const World& world, Point at) {
  return is_rigid(world, at) && detail::is_piece(detail::owner_of(world.grid().bond(at)));
}

bool has_pin(const World& world, Point at) { return world.pin_at(at) != Pin::kNone; }

std::optional<Point> nearest_cell(const World& world, Point at, int reach, CellTest test) {
  const Rect area = intersect(detail::grown({at.x, at.y, 1, 1}, reach), bounds_of(world));
  std::optional<Point> nearest;
  int least = reach * (reach + 1) + 1;
  for (int y = area.y; y < area.bottom(); ++y) {
    for (int x = area.x; x < area.right(); ++x) {
      const int square = (x - at.x) * (x - at.x) + (y - at.y) * (y - at.y);
      if (square >= least || !test(world, {x, y})) continue;
      least = square;
      nearest = {x, y};
    }
  }
  return nearest;
}

std::string why_nothing_moves(const World& world, Point at) {
  if (!detail::has_rigid_solid(world.pack().tables())) return tr("No solid in this pack can move");
  if (world.solids() == Solids::kStay) {
    return tr("Solids stay put in this world. Settings can let them fall");
  }
  const ElementId element = world.element_at(at);
  if (element == kEmpty) return tr("There is no solid there");
  return tr("{element} is not a solid that can move", local_name(world.pack(), element));
}

}  // namespace scree::editor
