#include "render/painter.h"

#include "base/noise.h"
#include "render/devices.h"
#include "render/solutes.h"
#include "rules/solids/raster.h"

namespace scree::detail {
namespace {

/// In the thermal look air is dimmed to this many 256ths, so that matter as warm as it still shows.
constexpr int kAirBrightness = 120;

/// Loose matter has a faint texture, so that a lake still shows in a basin that is as warm as it.
int thermal_brightness(Cell cell, Movement movement, Point at) {
  constexpr int kTexture = 30;
  if (element_of(cell) == kEmpty) return kAirBrightness;
  if (movement == Movement::kPowder) return 256 - shade_of(cell) * kTexture / kShades;
  if (movement == Movement::kLiquid) return 256 - at.y % 2 * kTexture;
  return movement == Movement::kGas ? 256 - (at.x + at.y) % 2 * kTexture * 2 : 256;
}

bool any_piece(const Bond* row) {
  unsigned any = 0;
  for (int x = 0; x < kPatch; ++x) any |= is_piece(owner_of(row[x])) ? 1 : 0;
  return any != 0;
}

}  // namespace

void Painter::paint_thermal(const Samples& row, Point at, Row& pixels) const {
  const Pixel* const colors = styles_.thermal.data() - kColdest / kDegree;
  // Pressure and solutes move the temperatures at which a cell waits to boil or freeze.
  const Traits moved = trait_if(grid_.has_spaces(), kFollowsPressure) |
                       trait_if(grid_.solutions_in_use() != 0, kSolvent);
  for (int x = 0; x < row.count; ++x) {
    const ElementId element = element_of(row.cells[x]);
    Temperature temperature = 0;
    if (row.heat != nullptr && row.heat[x] != 0 &&
        (grid_.materials().traits(element) & moved) != 0) {
      temperature = grid_.temperature(sampler_.cell_of({at.x + x, at.y}));
    } else if (row.heat != nullptr) {
      temperature = grid_.materials().thermal(element).temperature(row.heat[x]);
    }
    const Movement movement = grid_.materials().element(element).info.movement;
    pixels[x] = mix(kOpaque, colors[temperature / kDegree],
                    thermal_brightness(row.cells[x], movement, {at.x + x, at.y}));
  }
}

void Painter::paint(const Samples& row, Point at, Tally contents, Row& pixels, Row& absorbs) {
  if ((contents & field(kVaries)) != 0) {
    paint_varying(row, at, pixels.data(), absorbs.data());
  } else {
    paint_plain(row, pixels.data(), absorbs.data());
  }
  if ((contents & field(kPatterned)) != 0) paint_patterns(row, at, pixels);
  if (grid_.solutions_in_use() != 0)
    paint_solutes(sampler_, styles_, row, at, pixels.data(), absorbs.data());
  if (any_set(row.tints, kPatch)) paint_tints(row, pixels, absorbs);
  if (grid_.row(Plane::kSetting, 0) != nullptr || grid_.row(Plane::kPower, 0) != nullptr)
    paint_devices(sampler_, row, at, pixels.data());
  if (row.heat != nullptr) paint_heat(row, pixels, absorbs);
}

void Painter::paint_plain(const Samples& row, Pixel* __restrict pixels,
                          Pixel* __restrict absorbs) const {
  const Swatch* const swatches = styles_.swatches.data();
  const Cell* const cells = row.cells;
  for (int x = 0, count = row.count; x < count; ++x) {
    const Swatch swatch =
        swatches[static_cast<Word>(element_of(cells[x]) * kShades | shade_of(cells[x]))];
    pixels[x] = swatch.color;
    absorbs[x] = swatch.absorbs;
  }
}

void Painter::paint_varying(const Samples& row, Point at, Pixel* __restrict pixels,
                            Pixel* __restrict absorbs) const {
  const Style* const styles = styles_.styles.data();
  const Swatch* const swatches = styles_.swatches.data();
  const Cell* const cells = row.cells;

  // One hash gives four cells their flicker.
  std::uint32_t rolls = 0;
  for (int x = 0, count = row.count; x < count; ++x, rolls >>= 4) {
    if (x % 4 == 0) rolls = noise(at.x + x, at.y, static_cast<std::uint32_t>(grid_.clock.steps));
    const Style& style = styles[element_of(cells[x])];
    const Swatch swatch = swatches[style.first + style.age_of(cells[x]) * kShades +
                                   (shade_of(cells[x]) ^ (rolls & style.flicker))];
    pixels[x] = swatch.color;
    absorbs[x] = swatch.absorbs;
  }
}

void Painter::paint_patterns(const Samples& row, Point at, Row& pixels) {
  static_assert(kPatternSide == kPatch);
  const Pixel* const tiles = pattern_tiles();
  const Style* const styles = styles_.styles.data();
  const bool may_be_turned = grid_.row(Plane::kFacing, 0) != nullptr;
  const Bond* const bonds = grid_.records().get<Piece>().empty()
                                ? nullptr
                                : grid_.plane<Bond>(Plane::kBond, sampler_.cell_of(at).y);
  const Pixel* const upright = tiles + place_in(Pattern::kNone, at);
  Row reliefs;  // NOLINT(*-member-init): filled at once.
  reliefs.fill(kNoRelief);
  for (int x = 0; x < row.count; ++x)
    reliefs[x] = upright[place_in(styles[element_of(row.cells[x])].pattern, {}) + x];
  const bool may_be_moved = bonds != nullptr && (sampler_.stride() > 1 || any_piece(bonds + at.x));
  for (int x = 0; x < row.count && (may_be_moved || may_be_turned); ++x) {
    const Pattern pattern = styles[element_of(row.cells[x])].pattern;
    const bool is_moved =
        may_be_moved && is_piece(owner_of(bonds[Index{at.x + x} * sampler_.stride()]));
    if (is_moved || (may_be_turned && pattern >= Pattern::kUp))
      reliefs[x] = tiles[place_in_pattern(pattern, {at.x + x, at.y})];
  }
  for_each_channel(pixels, reliefs, reliefs, [](Byte own, Byte relief, Byte) {
    return excess_of(sum_of(own, excess_of(relief, 128)), excess_of(128, relief));
  });
}

int Painter::place_in_pattern(Pattern pattern, Point pixel) {
  const Point cell = sampler_.cell_of(pixel);
  if (pattern >= Pattern::kUp) {
    constexpr int kUp = static_cast<int>(Pattern::kUp);
    const int heading = faced_heading(2 * (static_cast<int>(pattern) - kUp), grid_.facing(cell));
    return place_in(static_cast<Pattern>(kUp + heading / 2), pixel);
  }
  const auto all = grid_.records().get<Piece>();
  if (pieces_.empty()) {
    pieces_.assign(kOwnerBits + 1, 0);
    for (std::uint32_t i = 0; i < all.size(); ++i) pieces_[all[i].id] = i + 1;
  }
  const std::uint32_t number = pieces_[owner_of(grid_.bond(cell))];
  if (number == 0 || pattern == Pattern::kNone) return place_in(pattern, pixel);
  const Point own = rigid::Raster(all[number - 1].placement).to_own(cell);
  return place_in(pattern, {own.x / sampler_.stride(), own.y / sampler_.stride()});
}

void Painter::paint_tints(const Samples& row, Row& pixels, Row& absorbs) const {
  for (int x = 0; x < row.count; ++x) {
    // A flame or smoke takes its tint in the survey.
    if (row.tints[x] == 0 || (pixels[x] == 0 && absorbs[x] == 0)) continue;
    const int jitter = grid_.materials().element(element_of(row.cells[x])).jitter;
    pixels[x] = pixel_of(color_of(row.tints[x]), lightness(shade_of(row.cells[x]), jitter / 2));
  }
}

void Painter::paint_heat(const Samples& row, Row& pixels, Row& absorbs) const {
  const Mask warm = sampler_.kernels().more_than(row.heat, styles_.heated_above);
  for_each_cell(warm & row.all(), [&](int x) {
    const ElementId element = element_of(row.cells[x]);
    if (row.heat[x] <= styles_.styles[element].heated_above) return;
    const Incandescence hot = styles_.incandescence(grid_.materials(), element, row.heat[x]);
    // Grains glow one by one, with dark gaps between them.
    const bool is_grain = class_of(grid_.materials().key(element)) == kPowderClass;
    const Pixel color =
        is_grain ? scaled(hot.color, std::min(40 + shade_of(row.cells[x]) * 18, 256)) : hot.color;
    pixels[x] = mix(pixels[x], color, is_grain ? std::min(2 * hot.share, 236) : hot.share);
    if (hot.light != 0) absorbs[x] = mix(absorbs[x], 0, std::min(2 * hot.share, 256));
  });
}

}  // namespace scree::detail
