#include "render/painter.h"

#include "base/noise.h"
#include "render/lighting.h"
#include "render/solutes.h"

namespace scree::detail {
namespace {

using Byte = std::uint8_t;
using Word = std::uint16_t;

constexpr int kPatchBytes = kPatch * sizeof(Pixel);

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

/// The product of two channels, in 256ths. Every step fits in 16 bits, as a vector's lanes do.
Word times(Word a, Word b) { return static_cast<Word>(a * b) >> 8; }

Word blend(Byte upper, Byte lower, Word eighths) {
  return static_cast<Word>(upper * static_cast<Word>(8 - eighths) + lower * eighths) >> 3;
}

const Byte* bytes_of(const Pixel* pixels) { return reinterpret_cast<const Byte*>(pixels); }

}  // namespace

template <typename Visit>
void Painter::for_each_hot(const Samples& row, const Visit& visit) const {
  if (!any_set(row.heat, row.count)) return;
  const Style* const styles = styles_.styles.data();
  for (int x = 0; x < row.count; ++x) {
    const ElementId element = element_of(row.cells[x]);
    if (row.heat[x] <= styles[element].glows_above) continue;
    visit(x, styles_.incandescence(grid_.materials().thermal(element).temperature(row.heat[x])));
  }
}

void Painter::survey(const Samples& row, Presence* __restrict nodes) const {
  if (!any_set(row.cells, row.count)) return;
  const Presence* const presences = styles_.presences.data();
  const auto presence = [&](int x) { return presences[element_of(row.cells[x])]; };
  int x = 0;
  for (; x + kNode <= row.count; x += kNode) {
    nodes[x / kNode] += presence(x) + presence(x + 1) + presence(x + 2) + presence(x + 3);
  }
  for (; x < row.count; ++x) nodes[x / kNode] += presence(x);
  for_each_hot(row, [&](int at, const Incandescence& hot) { nodes[at / kNode] += hot.light; });
}

void Painter::paint_thermal(const Samples& row, Point at, Pixel* pixels) const {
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

void Painter::paint(const Samples& row, Point at, Pixel sky, bool varies, Pixel* pixels,
                    Pixel* absorbs) const {
  if (!any_set(row.cells, row.count)) {
    std::fill_n(pixels, row.count, sky);
    std::fill_n(absorbs, row.count, 0);
    return;
  }
  if (varies) {
    paint_varying(row, at, sky, pixels, absorbs);
  } else {
    paint_plain(row, pixels, absorbs);
    for (int x = 0; x < row.count; ++x) pixels[x] = pixels[x] == 0 ? sky : pixels[x];
  }
  if (grid_.solutions_in_use() != 0)
    paint_solutes(sampler_, styles_, row, at, sky, pixels, absorbs);
  if (any_set(row.tints, row.count)) paint_tints(row, pixels);
  for_each_hot(row, [&](int x, const Incandescence& hot) {
    pixels[x] = mix(pixels[x], hot.color, hot.share);
    absorbs[x] = mix(absorbs[x], 0, hot.share);
  });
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

void Painter::paint_varying(const Samples& row, Point at, Pixel sky, Pixel* __restrict pixels,
                            Pixel* __restrict absorbs) const {
  const Style* const styles = styles_.styles.data();
  const Swatch* const swatches = styles_.swatches.data();
  const Cell* const cells = row.cells;
  const int count = row.count;

  // One hash gives four cells their flicker.
  std::uint32_t rolls = 0;
  for (int x = 0; x < count; ++x, rolls >>= 4) {
    if (x % 4 == 0) rolls = noise(at.x + x, at.y, static_cast<std::uint32_t>(grid_.clock.steps));
    const Style& style = styles[element_of(cells[x])];
    const std::uint32_t age = (cells[x] >> kStateShift) * style.age_scale >> 16 & (kAges - 1);
    const Swatch swatch =
        swatches[style.first + age * kShades + (shade_of(cells[x]) ^ (rolls & style.flicker))];
    pixels[x] = swatch.color;
    absorbs[x] = swatch.absorbs;
  }

  const Color behind = color_of(sky);
  for (int x = 0; x < count; ++x) {
    // One more than 255 for a clear cell, so that it shows the sky exactly.
    const auto clear = static_cast<Word>(256 - (pixels[x] >> 24) - (pixels[x] >> 31));
    pixels[x] = kOpaque | (pixels[x] + (times(behind.red, clear) | times(behind.green, clear) << 8 |
                                        times(behind.blue, clear) << 16));
  }
}

void Painter::paint_tints(const Samples& row, Pixel* pixels) const {
  for (int x = 0; x < row.count; ++x) {
    if (row.tints[x] == 0) continue;
    const int jitter = grid_.materials().element(element_of(row.cells[x])).jitter;
    pixels[x] = pixel_of(color_of(row.tints[x]), lightness(shade_of(row.cells[x]), jitter / 2));
  }
}

void light_surfaces(const Cell* __restrict above, const Pixel* __restrict absorbs, int count,
                    Pixel* __restrict pixels) {
  for (int x = 0; x < count; ++x) {
    const Pixel open = above[x] == 0 ? 0x001F1F1F : 0;
    const Pixel solid = absorbs[x] != 0 ? ~pixels[x] >> 3 : 0;
    pixels[x] += open & solid;
  }
}

void darken(Between depth, const Pixel* absorbs, Pixel* pixels) {
  const Byte* __restrict const upper = bytes_of(depth.upper);
  const Byte* __restrict const lower = bytes_of(depth.lower);
  const Byte* __restrict const lost = bytes_of(absorbs);
  Byte* __restrict const channels = reinterpret_cast<Byte*>(pixels);
  const auto eighths = static_cast<Word>(depth.eighths);
  for (int i = 0; i < kPatchBytes; ++i) {
    channels[i] -= times(channels[i], times(lost[i], blend(upper[i], lower[i], eighths)));
  }
}

// Part of the light hangs in the air as a haze, and part is thrown back in a surface's own colour.
void illuminate(Between glow, Pixel* pixels) {
  constexpr Word kHaze = 128;
  const Byte* __restrict const upper = bytes_of(glow.upper);
  const Byte* __restrict const lower = bytes_of(glow.lower);
  Byte* __restrict const channels = reinterpret_cast<Byte*>(pixels);
  const auto eighths = static_cast<Word>(glow.eighths);
  for (int i = 0; i < kPatchBytes; ++i) {
    const auto light =
        static_cast<Byte>(times(blend(upper[i], lower[i], eighths), kHaze + channels[i] / 2));
    channels[i] += std::min(light, static_cast<Byte>(~channels[i]));
  }
}

}  // namespace scree::detail
