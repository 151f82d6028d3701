#include "render/solutes.h"

namespace scree::detail {
namespace {

Pixel indicated(const std::vector<Color>& colors, int ph, int lighter) {
  const int last = static_cast<int>(colors.size()) - 1;
  const int place = std::clamp(ph, 0, 14 * kPhUnit) * last / 14;
  const int below = place / kPhUnit;
  return mix(pixel_of(colors[below], lighter), pixel_of(colors[std::min(below + 1, last)], lighter),
             place % kPhUnit);
}

/// In 256ths.
int stain_of(const Solution& solution, Amount amount) {
  const std::int64_t held = std::min(amount, solution.share);
  return static_cast<int>(256 * held * solution.staining /
                          (solution.share + held * (solution.staining - 1)));
}

Swatch swatch_of(const Grid& grid, const Styles& styles, Index cell, ElementId solvent, int shade) {
  const Solutions& solutions = grid.materials().solutions();
  const Solutes held = grid.solutes(cell);
  Swatch swatch = styles.swatches[solvent * kShades + shade];
  // The last in the list shows most, so dyes come last.
  for_each_cell(grid.solutions_in_use() & solutions.in(solvent), [&](int number) {
    if (held[number] == 0) return;
    const Solution& solution = solutions[number];
    Swatch own = styles.swatches[solution.becomes * kShades + shade];
    if (!solution.indicator.empty()) {
      const int jitter = grid.materials().element(solution.becomes).jitter;
      own.color = indicated(solution.indicator, solutions.ph(solvent, held).value_or(7 * kPhUnit),
                            lightness(shade, jitter));
      // Depth would else change the hue.
      own.absorbs = kOpaque | scaled((own.absorbs & 0xFF) * 0x010101, 96);
    }
    const int stain = stain_of(solution, held[number]);
    swatch = {mix(swatch.color, own.color, stain), mix(swatch.absorbs, own.absorbs, stain)};
  });
  return swatch;
}

}  // namespace

void paint_solutes(const Sampler& sampler, const Styles& styles, const Samples& row, Point at,
                   Pixel* pixels, Pixel* absorbs) {
  const Grid& grid = sampler.grid();
  const Solutions& solutions = grid.materials().solutions();
  for (int x = 0; x < row.count; ++x) {
    const ElementId element = element_of(row.cells[x]);
    const ElementId solvent = solutions.solvent_of(element);
    if (solvent == kEmpty || (row.tints != nullptr && row.tints[x] != 0)) continue;
    const Point place = sampler.cell_of({at.x + x, at.y});
    const Index cell = grid.index(place.x, place.y);
    const int own = solutions.made_of(element);
    bool is_plain = own < 0 || solutions[own].indicator.empty();
    for_each_cell(grid.solutions_in_use(),
                  [&](int number) { is_plain = is_plain && grid.solute(number)[cell] == 0; });
    if (is_plain) continue;
    const Swatch swatch = swatch_of(grid, styles, cell, solvent, shade_of(row.cells[x]));
    pixels[x] = swatch.color;
    absorbs[x] = swatch.absorbs;
  }
}

}  // namespace scree::detail
