#include "editor/view/screen.h"

#include <algorithm>

#include "editor/lab/lab_marks.h"
#include "editor/view/front_marks.h"
#include "editor/view/pin_marks.h"
#include "grid/grid.h"
#include "render/pixel.h"
#include "world/holds.h"

namespace scree::editor {
namespace {

using Shape = Overlay::Shape;

constexpr std::uint32_t kBrushColor = 0xD0FFFFFF;
constexpr std::uint32_t kSelectionColor = 0xFF5CD2FF;
constexpr std::uint32_t kAwakeColor = 0x4060FF60;
constexpr Color kPlainPreview{235, 235, 245};
constexpr Color kLiftedColor{16, 18, 24};
constexpr int kPreviewOpacity = 160;
constexpr int kAimPoints = 20;

/// The pixels of a view that stand for some cells.
Rect pixels_of(Rect cells, const View& view) {
  cells = intersect(cells, view.area);
  if (cells.empty()) return {};
  const auto pixel = [&](int offset) { return (offset + view.stride - 1) / view.stride; };
  const int x = pixel(cells.x - view.area.x);
  const int y = pixel(cells.y - view.area.y);
  return {x, y, pixel(cells.right() - view.area.x) - x, pixel(cells.bottom() - view.area.y) - y};
}

}  // namespace

std::optional<Point> Screen::aim() const {
  if (pointers_.hover()) return camera_.cell_at(*pointers_.hover());
  if (hand_.selection.pasting) return camera_.cell_at(camera_.middle());
  return {};
}

template <typename ColorAt>
void Screen::blend_in(const View& view, Rect cells, const ColorAt& color_at) {
  Image& image = frame_.image;
  const Rect area = pixels_of(cells, view);
  for (int y = area.y; y < area.bottom(); ++y) {
    for (int x = area.x; x < area.right(); ++x) {
      const std::optional<Color> color = color_at(
          Point{view.area.x + x * view.stride - cells.x, view.area.y + y * view.stride - cells.y});
      if (!color) continue;
      const std::size_t place = static_cast<std::size_t>(y) * image.size.width + x;
      preview_.covered.emplace_back(place, image.pixels[place]);
      image.pixels[place] =
          detail::mix(image.pixels[place], detail::pixel_of(*color), kPreviewOpacity);
    }
  }
}

Preview::Pose Screen::draw_preview(const View& view) {
  const DragState& drag = drag_.state();
  if (hand_.selection.pasting) {
    const Rect cells = selection_.clipboard()->bounds_around(*aim());
    blend_in(view, cells, [&](Point at) { return selection_.clipboard()->color_at(at); });
    return {cells, {}, selection_.stamp_revision()};
  }
  if (const auto& floating = hand_.selection.floating) {
    const Rect from = hand_.selection.area;
    const Rect to = floating->bounds_in(workspace_.world().size());
    blend_in(view, from, [&](Point at) {
      const bool lifted = workspace_.world().element_at({from.x + at.x, from.y + at.y}) != kEmpty;
      return lifted ? std::optional(kLiftedColor) : std::nullopt;
    });
    blend_in(view, to, [&](Point at) { return floating->stamp.color_at(at); });
    return {between({std::min(from.x, to.x), std::min(from.y, to.y)},
                    {std::max(from.right(), to.right()), std::max(from.bottom(), to.bottom())}),
            {to.x, to.y},
            selection_.stamp_revision()};
  }
  const Spans rows = drag_.shape_so_far();
  if (rows.empty()) return {};
  const ElementId element = drag.ink.element;
  const Color color = drag.ink.tint.value_or(
      element == kEmpty ? kPlainPreview : workspace_.pack().info(element).color);
  Rect all;
  for (const Rect& row : rows) {
    blend_in(view, row, [&](Point) { return color; });
    all = detail::enclosing(all, row);
  }
  return {all, drag.end, -static_cast<int>(rows.size())};
}

void Screen::draw_world(const View& view) {
  // Last first, as a pixel may have been covered twice.
  for (auto each = preview_.covered.rbegin(); each != preview_.covered.rend(); ++each) {
    frame_.image.pixels[each->first] = each->second;
  }
  preview_.covered.clear();

  frame_.dirty = renderer_.draw(workspace_.world(), view, frame_.image);
  if (std::exchange(steps_, workspace_.world().steps()) != steps_) {
    lively_ = !frame_.dirty.empty();
  }

  const Preview::Pose pose = draw_preview(view);
  const Rect pixels = pixels_of(pose.cells, view);
  if (pose != preview_.pose) {
    const Rect whole{0, 0, frame_.image.size.width, frame_.image.size.height};
    for (const Rect area : {intersect(preview_.pixels, whole), pixels}) {
      if (!area.empty()) frame_.dirty.push_back(area);
    }
  }
  preview_.pose = pose;
  preview_.pixels = pixels;
}

void Screen::outline_tool(std::vector<Overlay>& overlays) const {
  const DragState& drag = drag_.state();
  const auto outline = [&](Shape shape, Rect cells, std::uint32_t color) {
    overlays.push_back({shape, camera_.box_of(cells), color});
  };
  if (const auto& floating = hand_.selection.floating) {
    return outline(Shape::kBox, floating->bounds_in(workspace_.world().size()), kSelectionColor);
  }
  const Rect dragged = between(drag.start, drag.end);
  if (drag.gesture == Gesture::kSelect) return outline(Shape::kBox, dragged, kSelectionColor);
  if (!hand_.selection.area.empty()) outline(Shape::kBox, hand_.selection.area, kSelectionColor);
  const bool is_region =
      drag.gesture == Gesture::kMeasure && lab_.kind <= detail::Instrument::Kind::kRegion;
  if (drag.gesture == Gesture::kBox || is_region) return outline(Shape::kBox, dragged, kBrushColor);
  if (drag.gesture == Gesture::kEllipse) return outline(Shape::kEllipse, dragged, kBrushColor);
  const std::optional<Point> held =
      drag.gesture == Gesture::kGrab ? detail::held_cell(workspace_.world().grid()) : std::nullopt;
  if (held || drag.gesture == Gesture::kLine || drag.gesture == Gesture::kAdjust ||
      drag.gesture == Gesture::kMeasure || drag.gesture == Gesture::kLabel) {
    const Point start = held.value_or(drag.start);
    const Box from = camera_.box_of({start.x, start.y, 1, 1});
    const Box to = camera_.box_of({drag.end.x, drag.end.y, 1, 1});
    overlays.push_back(
        {Shape::kLine,
         {from.x + from.width / 2, from.y + from.height / 2, to.x - from.x, to.y - from.y},
         kBrushColor});
  }

  const std::optional<Point> at = aim();
  const Gesture gesture =
      drag.gesture == Gesture::kNone ? info_of(hand_.tool()).gesture : drag.gesture;
  if (!at || gesture == Gesture::kPan) return;
  if (hand_.selection.pasting)
    return outline(Shape::kBox, selection_.clipboard()->bounds_around(*at), kSelectionColor);
  if (gesture == Gesture::kPin || gesture == Gesture::kUnpin) {
    if (const std::optional<Point> target = pins_.target(*at, pointers_.reach()))
      return overlays.push_back(
          {Shape::kEllipse, box_around(camera_, *target, kAimPoints), kBrushColor});
  }
  const int size = gesture == Gesture::kStroke || gesture == Gesture::kLine ? hand_.size : 1;
  const bool round = hand_.outline() == Outline::kRound && size > 2;
  outline(round ? Shape::kEllipse : Shape::kBox, brush_bounds(*at, size), kBrushColor);
}

const Frame& Screen::draw(Effects effects) {
  View view = appearance_.of(camera_.view());
  view.effects = effects;
  draw_world(view);

  std::vector<Overlay> overlays;
  if (appearance_.show_awake) {
    for (const Rect& awake : workspace_.world().awake_areas()) {
      const Rect seen = intersect(awake, view.area);
      if (!seen.empty()) overlays.push_back({Shape::kArea, camera_.box_of(seen), kAwakeColor});
    }
  }
  const bool plain = hand_.tool() == Tool::kPin || hand_.tool() == Tool::kGrab;
  // From further off, even a discreet mark would hide what it holds.
  if (plain || camera_.scale() >= 1)
    mark_pins(workspace_.world(), pins_.all(), camera_, plain, overlays);
  if (view.look == Look::kNormal) mark_fronts(workspace_.world(), camera_, overlays);
  outline_tool(overlays);

  const Size size = frame_.image.size;
  const Box placement = camera_.box_of(
      {view.area.x, view.area.y, size.width * view.stride, size.height * view.stride});
  std::vector<Placard> placards;
  for (const detail::Sign& sign : workspace_.world().grid().records().get<detail::Sign>()) {
    const Box box = camera_.box_of({sign.at.x, sign.at.y, 1, 1});
    if (view.area.contains(sign.at))
      placards.push_back(
          {tr_content(sign.text),
           {static_cast<int>(box.x + box.width / 2), static_cast<int>(box.y + box.height / 2)}});
  }
  if (!lab_.instruments().empty() || !workspace_.records<detail::Arrow>().empty() ||
      !workspace_.records<detail::Lesson>().empty())
    mark_lab(workspace_, lab_, camera_, overlays, placards);
  frame_.changed = !frame_.dirty.empty() || placards != frame_.placards ||
                   placement != frame_.placement || overlays != frame_.overlays;
  frame_.placement = placement;
  frame_.overlays = std::move(overlays);
  frame_.placards = std::move(placards);
  return frame_;
}

}  // namespace scree::editor
