#include "render/figures.h"

#include "base/annex.h"
#include "base/text.h"
#include "grid/state.h"
#include "render/blend.h"
#include "render/styles.h"

namespace scree::detail {
namespace {

constexpr int kHalfFigure = kMaxFigureSide / 2;

/// Legs follow the ground that they cover, so they rest when the creature does.
std::size_t frame_of(const Grid& grid, Point at, const Element& element, unsigned time) {
  const Cell cell = grid.cells(at.y)[at.x];
  const bool is_aloft = yields(grid.keys(at.y + 1)[at.x]);
  const std::size_t frames = element.figure->frames.size();
  switch (element.creature->gait) {
    case Gait::kFly:
      return is_aloft ? (time / 6 + shade_of(cell)) % frames : 0;
    case Gait::kHop:
      return is_aloft ? frames - 1 : 0;
    default:
      return vitals_of(cell).heading == 0 && element.creature->gait == Gait::kWalk
                 ? 0
                 : static_cast<std::size_t>((at.x + at.y) /
                                            (element.creature->height > 2 ? 2 : 1)) %
                       frames;
  }
}

Pixel color_of_mark(const Grid& grid, Point at, char mark) {
  const Cell cell = grid.cells(at.y)[at.x];
  const Element& element = grid.materials().element(element_of(cell));
  if (mark == '*') {
    const ElementId load = grid.materials().load_of(cell);
    return load == kEmpty ? 0 : pixel_of(grid.materials().element(load).info.color, 30);
  }
  if (mark != '#') return mark == '.' ? 0 : pixel_of(element.figure->colors[mark - '1']);
  if (grid.tint(at) != 0) return grid.tint(at);
  // Each channel varies by itself, so that no two in a crowd are dressed alike.
  const auto vary = [&](int channel, int stride) {
    return channel + lightness(shade_of(cell) * stride % kShades, element.jitter);
  };
  const Color own = element.info.color;
  return pixel_of(vary(own.red, 1), vary(own.green, 7), vary(own.blue, 11));
}

}  // namespace

SCREE_ANNEX(find_figures) std::vector<Rect> Figures::find(const Sampler& sampler, Rect shown) {
  const Grid& grid = sampler.grid();
  const Rect cells = intersect(grown(shown, kMaxFigureSide), grid.bounds());
  places_.clear();
  std::vector<Rect> areas;
  for (int y = cells.y; y < cells.bottom(); ++y) {
    for (int left = cells.x / kPatch * kPatch; left < cells.right(); left += kPatch) {
      for_each_cell(sampler.kernels().of_class(grid.keys(y) + left, kPowderClass), [&](int x) {
        const Point at{left + x, y};
        if ((grid.traits(at) & kCreature) == 0 ||
            !grid.materials().element(element_of(grid.cells(y)[at.x])).figure)
          return;
        places_.push_back(at);
        areas.push_back(
            {at.x - kHalfFigure, y - kMaxFigureSide + 1, kMaxFigureSide, kMaxFigureSide + 1});
      });
    }
  }
  return areas;
}

SCREE_ANNEX(draw_figures)
void Figures::draw(const Sampler& sampler, Rect shown, const Canvas& canvas, unsigned time,
                   const std::function<Pixel(Point)>& darkness) const {
  const Grid& grid = sampler.grid();
  const auto pixel = [&](Point at) -> Pixel& {
    return canvas.pixels[static_cast<std::size_t>(at.y - shown.y) * canvas.pitch + at.x - shown.x];
  };
  // The cell itself would show between the legs.
  for (const Point at : places_) {
    if (shown.contains(at) && shown.contains({at.x, at.y - 1})) pixel(at) = pixel({at.x, at.y - 1});
  }
  for (const Point at : places_) {
    const Cell cell = grid.cells(at.y)[at.x];
    const Element& element = grid.materials().element(element_of(cell));
    std::string_view rows = element.figure->frames[frame_of(grid, at, element, time)];
    const int side = kHeadings[vitals_of(cell).heading].x < 0 ? -1 : 1;
    const Pixel lost = element.glow.value_or(0) > 0 ? 0 : darkness(at);
    const bool swims =
        element.creature->gait == Gait::kSwim && is_liquid(grid.keys(at.y + 1)[at.x]);
    for (int y =
             at.y + (swims ? 1 : 0) - static_cast<int>(std::count(rows.begin(), rows.end(), ' '));
         !rows.empty(); ++y) {
      const std::string_view row = take_until(rows, ' ');
      for (int i = 0; i < std::ssize(row); ++i) {
        const Point place{at.x + side * (i - static_cast<int>(row.size()) / 2), y};
        Pixel color = color_of_mark(grid, at, row[i]);
        if (color == 0 || !shown.contains(place) || (swims && is_air(grid.keys(y)[place.x])))
          continue;
        if (grid.keys(y)[place.x] == kFixedKey && (grid.traits(place) & (kGrows | kPorous)) == 0)
          continue;
        for_each_channel(&color, &lost, &lost, 1,
                         [](Byte own, Byte loss, Byte) { return own - times(own, loss); });
        pixel(place) = color | kOpaque;
      }
    }
  }
}

}  // namespace scree::detail
