#include "render/painter.h"

#include "render/lighting.h"
#include "render/noise.h"
#include "render/wide.h"

namespace scree::detail {
namespace {

using Byte = std::uint8_t;
using Word = std::uint16_t;
using Places = std::array<std::uint32_t, kPatch>;

constexpr int kPatchBytes = sizeof(PixelRow);

/// In the thermal look air is dimmed to this many 256ths, so that matter as warm as it still shows.
constexpr int kAirBrightness = 120;

/// The product of two channels, in 256ths. Every step fits in 16 bits, as a vector's lanes do.
Word times(Word a, Word b) { return static_cast<Word>(a * b) >> 8; }

Word blend(Byte upper, Byte lower, Word eighths) {
  return static_cast<Word>(upper * static_cast<Word>(8 - eighths) + lower * eighths) >> 3;
}

const Byte* bytes_of(const PixelRow& row) { return reinterpret_cast<const Byte*>(row.data()); }
Byte* bytes_of(PixelRow& row) { return reinterpret_cast<Byte*>(row.data()); }

SCREE_WIDE bool one_element(const Cell* cells) {
  Cell differences = 0;
  for (int x = 0; x < kPatch; ++x) differences |= cells[x] ^ cells[0];
  return element_of(differences) == 0;
}

SCREE_WIDE void find_plain_swatches(const Cell* __restrict cells, Places& __restrict places) {
  for (int x = 0; x < kPatch; ++x)
    places[x] = (cells[x] & kElementBits) * kShades | (cells[x] >> kShadeShift & (kShades - 1));
}

SCREE_WIDE void find_varying_swatches(const Cell* __restrict cells, const Style* __restrict styles,
                                      Point at, std::uint32_t step, Places& __restrict places) {
  std::array<Style, kPatch> found;
  for (int x = 0; x < kPatch; ++x) found[x] = styles[element_of(cells[x])];
  for (int x = 0; x < kPatch; ++x) {
    const std::uint32_t age = (cells[x] >> kStateShift) * found[x].age_scale >> 16 & (kAges - 1);
    const std::uint32_t flicker = noise(at.x + x, at.y, step) & found[x].first;
    places[x] = (found[x].first & -kShades) + age * kShades +
                ((cells[x] >> kShadeShift ^ flicker) & (kShades - 1));
  }
}

SCREE_WIDE void lay_swatches(const Swatch* __restrict swatches, const Places& __restrict places,
                             PixelRow& __restrict pixels, PixelRow& __restrict absorbs) {
  std::array<Swatch, kPatch> found;
  for (int x = 0; x < kPatch; ++x) found[x] = swatches[places[x]];
  for (int x = 0; x < kPatch; ++x) {
    pixels[x] = found[x].color;
    absorbs[x] = found[x].absorbs;
  }
}

SCREE_WIDE void fill_gaps(Pixel sky, PixelRow& pixels) {
  for (Pixel& pixel : pixels) pixel = pixel == 0 ? sky : pixel;
}

SCREE_WIDE void show_through(Pixel sky, PixelRow& pixels) {
  constexpr Pixel kEven = 0x00FF00FF;
  for (Pixel& pixel : pixels) {
    // From 0 to 256, so that a clear cell shows the sky exactly.
    const Pixel clear = 256 - (pixel >> 24) - (pixel >> 31);
    pixel = kOpaque |
            (pixel + ((sky & kEven) * clear >> 8 & kEven) + ((sky >> 8 & 0xFF) * clear & 0xFF00));
  }
}

SCREE_WIDE void darken_channels(const Byte* __restrict upper, const Byte* __restrict lower,
                                Word eighths, const Byte* __restrict lost,
                                Byte* __restrict channels) {
  for (int i = 0; i < kPatchBytes; ++i) {
    channels[i] -= times(channels[i], times(lost[i], blend(upper[i], lower[i], eighths)));
  }
}

// Part of the light hangs in the air as a haze, and part is thrown back in a surface's own colour.
SCREE_WIDE void illuminate_channels(const Byte* __restrict upper, const Byte* __restrict lower,
                                    Word eighths, Byte* __restrict channels) {
  constexpr Word kHaze = 128;
  for (int i = 0; i < kPatchBytes; ++i) {
    const auto light =
        static_cast<Byte>(times(blend(upper[i], lower[i], eighths), kHaze + channels[i] / 2));
    channels[i] += std::min(light, static_cast<Byte>(~channels[i]));
  }
}

SCREE_WIDE void lighten_open(const Cell* __restrict above, const PixelRow& __restrict absorbs,
                             PixelRow& __restrict pixels) {
  for (int x = 0; x < kPatch; ++x) {
    const Pixel open = above[x] == 0 ? 0x001F1F1F : 0;
    const Pixel matter = absorbs[x] != 0 ? 0x001F1F1F : 0;
    pixels[x] += ~pixels[x] >> 3 & open & matter;
  }
}

}  // namespace

template <typename Visit>
void Painter::for_each_hot(const Samples& row, const Visit& visit) const {
  if (!any_set(row.heat, kPatch)) return;
  const Energy* const thresholds = styles_.glows_above.data();
  for (int x = 0; x < kPatch; ++x) {
    const ElementId element = element_of(row.cells[x]);
    if (row.heat[x] <= thresholds[element]) continue;
    visit(x, styles_.incandescence(grid_.materials().thermal(element).temperature(row.heat[x])));
  }
}

void Painter::survey(const Samples& row, Presence* __restrict nodes) const {
  const Presence* const presences = styles_.presences.data();
  const auto presence = [&](int x) { return presences[element_of(row.cells[x])]; };
  if (one_element(row.cells)) {
    if (row.cells[0] == 0) return;
    const Presence four = presence(0) * kNode;
    for (int node = 0; node < kNodesInPatch; ++node) nodes[node] += four;
  } else {
    for (int x = 0; x < kPatch; x += kNode) {
      nodes[x / kNode] += presence(x) + presence(x + 1) + presence(x + 2) + presence(x + 3);
    }
  }
  for_each_hot(row, [&](int x, const Incandescence& hot) { nodes[x / kNode] += hot.light; });
}

void Painter::paint_thermal(const Samples& row) {
  const Pixel* const colors = styles_.thermal.data() - kColdest / kDegree;
  for (int x = 0; x < kPatch; ++x) {
    const ElementId element = element_of(row.cells[x]);
    const Temperature temperature =
        row.heat != nullptr ? grid_.materials().thermal(element).temperature(row.heat[x]) : 0;
    pixels_[x] =
        mix(kOpaque, colors[temperature / kDegree], element == kEmpty ? kAirBrightness : 256);
  }
}

void Painter::paint(const Samples& row, Point at, Pixel sky, bool varies) {
  if (row.cells[0] == 0 && one_element(row.cells)) {
    pixels_.fill(sky);
    absorbs_.fill(0);
    return;
  }
  Places places;
  if (varies) {
    find_varying_swatches(row.cells, styles_.styles.data(), at,
                          static_cast<std::uint32_t>(grid_.clock.steps), places);
    lay_swatches(styles_.swatches.data(), places, pixels_, absorbs_);
    show_through(sky, pixels_);
  } else {
    find_plain_swatches(row.cells, places);
    lay_swatches(styles_.swatches.data(), places, pixels_, absorbs_);
    fill_gaps(sky, pixels_);
  }
  if (any_set(row.tints, kPatch)) paint_tints(row);
  for_each_hot(row, [&](int x, const Incandescence& hot) {
    pixels_[x] = mix(pixels_[x], hot.color, hot.share);
    absorbs_[x] = mix(absorbs_[x], 0, hot.share);
  });
}

void Painter::paint_tints(const Samples& row) {
  for (int x = 0; x < kPatch; ++x) {
    if (row.tints[x] == 0) continue;
    const int jitter = grid_.materials().element(element_of(row.cells[x])).jitter;
    pixels_[x] = pixel_of(color_of(row.tints[x]), lightness(shade_of(row.cells[x]), jitter / 2));
  }
}

void Painter::darken(Between depth) {
  darken_channels(bytes_of(depth.upper), bytes_of(depth.lower), static_cast<Word>(depth.eighths),
                  bytes_of(absorbs_), bytes_of(pixels_));
}

void Painter::illuminate(Between glow) {
  illuminate_channels(bytes_of(glow.upper), bytes_of(glow.lower), static_cast<Word>(glow.eighths),
                      bytes_of(pixels_));
}

void Painter::light_surfaces(const Cell* above) { lighten_open(above, absorbs_, pixels_); }

}  // namespace scree::detail
