#include "editor/view/front_marks.h"

#include "grid/grid.h"

namespace scree::editor {
namespace {

constexpr int kLeastPointsForArrow = 8;
constexpr int kMostArrows = 100;
constexpr std::uint32_t kArrowColor = 0xE0FFFFFF;

}  // namespace

void mark_fronts(const World& world, const Camera& camera, std::vector<Overlay>& overlays) {
  const detail::Grid& grid = world.grid();
  if (camera.scale() < kLeastPointsForArrow * camera.density || !grid.present().any(detail::kFaces))
    return;
  const Rect seen = intersect(camera.view().area, grid.bounds());
  int room = kMostArrows;
  for (int i = 0; i < seen.width * seen.height && room > 0; ++i) {
    const Point at{seen.x + i % seen.width, seen.y + i / seen.width};
    // A beam shows its own way.
    if ((grid.traits(at) & (detail::kFaces | detail::kRadiant)) != detail::kFaces) continue;
    const std::optional<Point> front =
        detail::front_of(grid.materials().element(world.element_at(at)));
    if (!front) continue;
    const Point way = detail::faced(*front, grid.facing(at));
    const Point ahead{at.x + way.x, at.y + way.y};
    if (grid.bounds().contains(ahead) && world.element_at(ahead) == world.element_at(at)) continue;
    --room;
    const Box box = camera.box_of({at.x, at.y, 1, 1});
    const float right = static_cast<float>(way.x) * box.width / 3;
    const float down = static_cast<float>(way.y) * box.height / 3;
    for (const float side : {-1.0F, 1.0F}) {
      overlays.push_back({Overlay::Shape::kLine,
                          {box.x + (box.width + right) / 2, box.y + (box.height + down) / 2,
                           side * down - right, side * right - down},
                          kArrowColor});
    }
  }
}

}  // namespace scree::editor
