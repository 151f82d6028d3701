#include "editor/view/screen.h"

#include "editor/session.h"
#include "render/pixel.h"

namespace scree::editor {
namespace {

using Shape = Overlay::Shape;

constexpr std::uint32_t kBrushColor = 0xD0FFFFFF;
constexpr std::uint32_t kSelectionColor = 0xFF5CD2FF;
constexpr std::uint32_t kAwakeColor = 0x4060FF60;
constexpr Color kPlainGhost{235, 235, 245};
constexpr int kGhostOpacity = 160;

/// The cell that the tool points at. On a touch screen a paste waits in the middle of the view.
std::optional<Point> aim(const Session& session) {
  const Camera& camera = session.camera;
  if (session.pointers.hover) return camera.cell_at(*session.pointers.hover);
  if (session.hand.pasting) return camera.cell_at(camera.middle());
  return {};
}

/// The pixels of a view that stand for some cells.
Rect pixels_of(Rect cells, const View& view) {
  cells = intersect(cells, view.area);
  if (cells.empty()) return {};
  const auto pixel = [&](int offset) { return (offset + view.stride - 1) / view.stride; };
  const int x = pixel(cells.x - view.area.x);
  const int y = pixel(cells.y - view.area.y);
  return {x, y, pixel(cells.right() - view.area.x) - x, pixel(cells.bottom() - view.area.y) - y};
}

template <typename ColorAt>
void haunt(Screen& screen, const View& view, Rect cells, const ColorAt& color_at) {
  Image& image = screen.frame.image;
  const Rect area = pixels_of(cells, view);
  for (int y = area.y; y < area.bottom(); ++y) {
    for (int x = area.x; x < area.right(); ++x) {
      const std::optional<Color> color = color_at(
          Point{view.area.x + x * view.stride - cells.x, view.area.y + y * view.stride - cells.y});
      if (!color) continue;
      const std::size_t place = static_cast<std::size_t>(y) * image.size.width + x;
      screen.ghost.covered.emplace_back(place, image.pixels[place]);
      image.pixels[place] =
          detail::mix(image.pixels[place], detail::pixel_of(*color), kGhostOpacity);
    }
  }
}

Ghost::Pose lay_ghost(Session& session, const View& view) {
  const Hand& hand = session.hand;
  const Drag& drag = session.drag;
  if (hand.pasting) {
    const Rect cells = hand.clipboard->bounds_around(*aim(session));
    haunt(session.screen, view, cells, [&](Point at) { return hand.clipboard->color_at(at); });
    return {cells, {}, hand.clipboard_revision};
  }
  const Spans rows = dragged_shape(session);
  if (rows.empty()) return {};
  const ElementId element = drag.ink.element;
  const Color color =
      drag.ink.tint.value_or(element == kEmpty ? kPlainGhost : session.pack.info(element).color);
  for (const Rect& row : rows) haunt(session.screen, view, row, [&](Point) { return color; });
  const Rect path = between(drag.start, drag.end);
  return {{path.x - hand.size, path.y - hand.size, path.width + 2 * hand.size,
           path.height + 2 * hand.size},
          drag.start,
          session.settings.outline_shapes ? -1 : -2};
}

void draw_world(Session& session, const View& view) {
  Screen& screen = session.screen;
  Frame& frame = screen.frame;
  Ghost& ghost = screen.ghost;
  for (const auto& [place, pixel] : ghost.covered) frame.image.pixels[place] = pixel;
  ghost.covered.clear();

  frame.dirty = screen.renderer.draw(session.world, view, frame.image);
  if (std::exchange(screen.steps, session.world.steps()) != screen.steps) {
    screen.lively = !frame.dirty.empty();
  }

  const Ghost::Pose pose = lay_ghost(session, view);
  const Rect pixels = pixels_of(pose.cells, view);
  if (pose != ghost.pose) {
    const Rect whole{0, 0, frame.image.size.width, frame.image.size.height};
    for (const Rect area : {intersect(ghost.pixels, whole), pixels}) {
      if (!area.empty()) frame.dirty.push_back(area);
    }
  }
  ghost.pose = pose;
  ghost.pixels = pixels;
}

void outline_tool(const Session& session, std::vector<Overlay>& overlays) {
  const Camera& camera = session.camera;
  const Hand& hand = session.hand;
  const Drag& drag = session.drag;
  const auto outline = [&](Shape shape, Rect cells, std::uint32_t color) {
    overlays.push_back({shape, camera.box_of(cells), color});
  };
  const Rect dragged = between(drag.start, drag.end);
  if (drag.gesture == Gesture::kSelect) return outline(Shape::kBox, dragged, kSelectionColor);
  if (!hand.selection.empty()) outline(Shape::kBox, hand.selection, kSelectionColor);
  if (drag.gesture == Gesture::kBox) return outline(Shape::kBox, dragged, kBrushColor);
  if (drag.gesture == Gesture::kEllipse) return outline(Shape::kEllipse, dragged, kBrushColor);
  if (drag.gesture == Gesture::kLine) {
    const Box from = camera.box_of({drag.start.x, drag.start.y, 1, 1});
    const Box to = camera.box_of({drag.end.x, drag.end.y, 1, 1});
    overlays.push_back(
        {Shape::kLine,
         {from.x + from.width / 2, from.y + from.height / 2, to.x - from.x, to.y - from.y},
         kBrushColor});
  }

  const std::optional<Point> at = aim(session);
  const Gesture gesture =
      drag.gesture == Gesture::kNone ? info_of(hand.tool).gesture : drag.gesture;
  if (!at || gesture == Gesture::kPan) return;
  if (hand.pasting)
    return outline(Shape::kBox, hand.clipboard->bounds_around(*at), kSelectionColor);
  const int size = gesture == Gesture::kStroke || gesture == Gesture::kLine ? hand.size : 1;
  const bool round = brush_outline(hand) == Outline::kRound && size > 2;
  outline(round ? Shape::kEllipse : Shape::kBox, brush_bounds(*at, size), kBrushColor);
}

}  // namespace

const Frame& draw_frame(Session& session) {
  View view = session.camera.view();
  view.look = session.look().look;
  view.calm = session.calm();
  draw_world(session, view);

  std::vector<Overlay> overlays;
  if (session.show_awake) {
    for (const Rect& awake : session.world.awake_areas()) {
      const Rect seen = intersect(awake, view.area);
      if (!seen.empty())
        overlays.push_back({Shape::kArea, session.camera.box_of(seen), kAwakeColor});
    }
  }
  outline_tool(session, overlays);

  Frame& frame = session.screen.frame;
  const Size size = frame.image.size;
  const Box placement = session.camera.box_of(
      {view.area.x, view.area.y, size.width * view.stride, size.height * view.stride});
  frame.changed =
      !frame.dirty.empty() || placement != frame.placement || overlays != frame.overlays;
  frame.placement = placement;
  frame.overlays = std::move(overlays);
  return frame;
}

}  // namespace scree::editor
