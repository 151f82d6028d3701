#include "editor/view/pin_marks.h"

#include <cmath>

namespace scree::editor {
namespace {

/// A spray can make thousands of pins, and a browser draws each mark as an element of its page.
constexpr int kMostMarks = 400;
constexpr int kMostRivets = 80;

constexpr std::uint32_t kPinColor = 0xFF4AC8FF;
constexpr std::uint32_t kAxleColor = 0xFFFFE070;
constexpr std::uint32_t kRivetShade = 0x58000000;
constexpr std::uint32_t kRivetColor = 0x90FFFFFF;

bool is_speck(const World& world, Point at) {
  int neighbours = 0;
  for (const Point side : {Point{-1, 0}, {1, 0}, {0, -1}, {0, 1}}) {
    neighbours += world.element_at({at.x + side.x, at.y + side.y}) != kEmpty ? 1 : 0;
  }
  return neighbours < 2;
}

void mark_pin(const World& world, Point at, const Camera& camera, bool plain,
              std::vector<Overlay>& overlays) {
  using Shape = Overlay::Shape;
  const auto add = [&](Shape shape, int points, std::uint32_t color) {
    overlays.push_back({shape, box_around(camera, at, points), color});
  };
  const bool axle = world.pin_at(at) == Pin::kAxle;
  if (plain) {
    add(axle ? Shape::kEllipse : Shape::kBox, axle ? 12 : 8, axle ? kAxleColor : kPinColor);
    add(Shape::kArea, 4, axle ? kAxleColor : kPinColor);
  } else if (axle) {
    add(Shape::kEllipse, 6, kRivetColor);
  } else {
    add(Shape::kArea, 4, kRivetShade);
    add(Shape::kArea, 2, kRivetColor);
  }
}

}  // namespace

Box box_around(const Camera& camera, Point cell, int points) {
  const Box box = camera.box_of({cell.x, cell.y, 1, 1});
  const float side = std::floor(static_cast<float>(points * camera.density));
  return {std::floor(box.x + (box.width - side) / 2), std::floor(box.y + (box.height - side) / 2),
          side, side};
}

void mark_pins(const World& world, const std::vector<Point>& pins, const Camera& camera, bool plain,
               std::vector<Overlay>& overlays) {
  const Rect seen = camera.view().area;
  int room = plain ? kMostMarks : kMostRivets;
  // Specks come last, so that they cannot crowd out the rest, and only when they are asked for.
  for (const bool specks : {false, true}) {
    for (const Point at : pins) {
      if (!seen.contains(at) || is_speck(world, at) != specks || room-- <= 0) continue;
      mark_pin(world, at, camera, plain, overlays);
    }
    if (!plain) return;
  }
}

}  // namespace scree::editor
