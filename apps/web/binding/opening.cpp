#include "opening.h"

#include <algorithm>
#include <utility>

#include "grid/grid.h"
#include "render/pixel.h"

namespace scree::web {
namespace {

/// The smallest world that is no smaller than `scene` and fills `room` with whole pixels a cell.
Size size_to_fill(Size room, Size scene) {
  const int scale = std::min(room.width / scene.width, room.height / scene.height);
  if (scale < 1) return scene;
  return {room.width / scale, room.height / scale};
}

/// Stretches a scene to `size`, standing on the floor. A tall world gets more sky, not tall trees.
Result<World> stretch(const World& scene, Size size) {
  Result<World> world = World::create(scene.pack(), {.size = size, .seed = scene.seed()});
  if (!world) return world;
  const Size from = scene.size();
  const int height = std::min(size.height, from.height * size.width * 3 / (from.width * 2));
  for (int y = 0; y < height; ++y) {
    const int row = y * from.height / height;
    for (int x = 0; x < size.width; ++x) {
      const int column = x * from.width / size.width;
      const ElementId element = scene.element_at({column, row});
      if (element == kEmpty) continue;
      const Point at{x, size.height - height + y};
      world->paint(at, {.element = element});
      if (const detail::Tint tint = scene.grid().tint({column, row})) {
        world->set_tint(at, detail::color_of(tint));
      }
    }
  }
  return world;
}

}  // namespace

Result<editor::Opening> load_opening(const Source& scene, const Source& pack, Size room) {
  Result<Scene> loaded = load_source(scene, pack);
  if (!loaded) return loaded.error();
  auto& [world, caption] = *loaded;
  if (scene.name.empty()) {
    Result<World> stretched = stretch(world, size_to_fill(room, world.size()));
    if (stretched) world = std::move(*stretched);
  }
  return editor::Opening{.world = std::move(world),
                         .title = caption.title,
                         .hint = caption.hint,
                         .offer_resume = scene.name.empty()};
}

}  // namespace scree::web
