#include "editor/documents/stretch.h"

#include <algorithm>
#include <utility>

#include "grid/grid.h"
#include "world/operations.h"

namespace scree::editor {

void stretch_to_fill(World& world, Size room) {
  const Size from = world.size();
  const int scale = std::min(room.width / from.width, room.height / from.height);
  if (scale < 1) return;
  const Size size{room.width / scale, room.height / scale};
  Result<World> larger = World::create(world.pack(), {.size = size, .seed = world.seed()});
  if (!larger) return;
  world.grid().settings().for_each_changed([&](std::string_view name, int value) {
    // What one world holds is within the range of any other.
    static_cast<void>(larger->apply(op::SetSetting{std::string(name), value}));
  });

  // It stands on the floor. A tall screen gets more sky, not tall trees.
  const int height = std::min(size.height, from.height * size.width * 3 / (from.width * 2));
  for (int y = 0; y < height; ++y) {
    for (int x = 0; x < size.width; ++x) {
      const Point source{x * from.width / size.width, y * from.height / height};
      const Point at{x, size.height - height + y};
      if (world.element_at(source) == kEmpty) continue;
      // What has come loose must not be glued to whatever it lies on.
      const detail::Piece* const piece = world.grid().piece_at(source);
      const bool loose = piece != nullptr && piece->state != detail::PieceState::kStanding;
      larger->paint(at, {.element = world.element_at(source), .loose = loose});
      // Of the cells that one becomes, the last has its pin.
      if ((x + 1) * from.width / size.width != source.x &&
          (y + 1) * from.height / height != source.y) {
        larger->set_pin(at, world.pin_at(source));
      }
      if (const auto tint = world.tint_at(source)) larger->set_tint(at, tint);
    }
  }
  static_cast<void>(larger->apply(op::Settle{}));
  world = *std::move(larger);
}

}  // namespace scree::editor
