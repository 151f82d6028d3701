// Light is swept across the mesh on 16 headings: four slopes each of down, up, right and left. It
// fans out a little from node to node, which makes its shadows soft.
#include "render/atmosphere.h"
#include "render/blend.h"

namespace scree::detail {
namespace {

constexpr int kChannels = 4;
/// Its 64ths fit in 16 bits, as a vector's lanes do, and it dies out within `kLightReach`.
constexpr int kStrongestBeam = 940;
/// A source is half as strong as that with this much light in it. So a candle lights a room, and a
/// sea of lava does not blind.
constexpr int kHalfSource = 1200;
/// What is left of a beam after a clear node, in 64ths, and what it loses besides.
constexpr int kClearAir = 58;
constexpr Word kFading = 4;
/// What shows is compressed toward this brightness, and reaches half of it at `kHalfLight`.
constexpr int kBrightest = 250;
constexpr int kHalfLight = 2300;

/// The 64ths of a beam that come from the node to its left, the one behind and the one to its
/// right. A slanting beam has further to go, and so keeps less.
constexpr std::array<std::array<Word, 3>, 4> kSlopes{
    {{43, 13, 6}, {21, 34, 9}, {9, 34, 21}, {6, 13, 43}}};

/// What a node gives off, and for its alpha what it lets through.
WidePixel source_of(WidePixel light, Tally tally) {
  const int walls = count_of(tally, kStopsLight);
  const int through =
      std::max(kClearAir - (walls * kClearAir + count_of(tally, kCovers) * 5 / 4) / 4, 0);
  WidePixel source = static_cast<WidePixel>(through) << 48;
  if (light == 0) return source;
  // A flame that shares its node with a wall might be on either side of it.
  const bool is_hidden = channel_of(light, 3) > 0 && count_of(tally, kStopsFlames) >= kNode;
  const int gain = (is_hidden ? 256 : 4096) * kStrongestBeam / (brightest_of(light) + kHalfSource);
  for (int channel = 0; channel < 3; ++channel) {
    source |= static_cast<WidePixel>(channel_of(light, channel) * gain >> 12) << 16 * channel;
  }
  return source;
}

/// Carries the beams of one slope into the next row.
void advance(const std::array<Word, 3>& slope, const Channel* __restrict from,
             const Channel* __restrict sources, const Channel* __restrict through, Index count,
             Channel* __restrict to, Channel* __restrict sum) {
  const auto [left, behind, right] = slope;
  for (Index i = 0; i < count; ++i) {
    const Word arrives = static_cast<Word>(from[i - kChannels] * left + from[i] * behind +
                                           from[i + kChannels] * right) >>
                         6;
    const Word passes = most<Word>(static_cast<Word>(arrives * through[i]) >> 6, kFading) - kFading;
    to[i] = most<Word>(passes, sources[i]);
    sum[i] += most<Word>(arrives, sources[i]) << 2;
  }
}

/// Adds the light that goes down and up.
void sweep(const Mesh<WidePixel>& sources, Mesh<WidePixel>& sum) {
  const Size size = sources.size();
  constexpr int kBeams = 2 * kSlopes.size();
  constexpr WidePixel kAllChannels = 0x0001'0001'0001;
  sum.resize(size);
  Mesh<WidePixel> rows;
  for (const bool down : {true, false}) {
    rows.resize({size.width, kBeams + 2});
    WidePixel* const given = rows.row(kBeams);
    WidePixel* const through = rows.row(kBeams + 1);
    for (int step = 0; step < size.height; ++step) {
      const int y = down ? step : size.height - 1 - step;
      const WidePixel* const row = sources.row(y);
      for (int x = 0; x < size.width; ++x) {
        const WidePixel share = row[x] >> 48;
        given[x] = row[x] & 0xFFFF * kAllChannels;
        through[x] = share | share << 16 | share << 32;
      }
      for (int beam = step % 2; beam < kBeams; beam += 2) {
        advance(kSlopes[beam / 2], channels_of(rows.row(beam)), channels_of(given),
                channels_of(through), Index{size.width} * kChannels,
                channels_of(rows.row(beam ^ 1)), channels_of(sum.row(y)));
      }
    }
  }
}

Pixel shown(WidePixel light) {
  static const std::array<Word, 256> gains = [] {
    std::array<Word, 256> all{};
    for (int level = 0; level < 256; ++level)
      all[level] = (kBrightest << 16) / (level * 256 + 255 + kHalfLight);
    return all;
  }();
  const Pixel gain = gains[brightest_of(light) >> 8];
  const auto channel = [&](int which) {
    return channel_of(light, which) * gain >> 16 << 8 * which;
  };
  return channel(0) | channel(1) | channel(2);
}

/// Light stops at a surface, but a thing is seen from the front, so its glow is carried a way in.
void carry_into_matter(const PatchSurvey& survey, Rect lit, Mesh<Pixel>& light) {
  constexpr int kNodesDeep = 3;
  constexpr int kSolid = 12;
  Mesh<Pixel> rows;
  rows.resize({lit.width, 2});
  Pixel* const inside = rows.row(0);
  Pixel* const dimmed = rows.row(1);
  for (int pass = 0; pass < kNodesDeep; ++pass) {
    for (int y = lit.y; y < lit.bottom(); ++y) {
      const Tally* const tallies = survey.tallies.row(y) + lit.x;
      Pixel* const row = light.row(y) + lit.x;
      for_each_lane(0, lit.width, [&](Index x) {
        inside[x] = count_of(tallies[x], kStopsLight) >= kSolid ? ~Pixel{0} : 0;
      });
      if (!any_set(inside, lit.width)) continue;
      const auto brighter = [](Byte own, Byte a, Byte b) { return most(own, most(a, b)); };
      std::fill_n(dimmed, lit.width, 0);
      for (const Index apart : {Index{1}, light.pitch()})
        for_each_channel(dimmed, row - apart, row + apart, lit.width, brighter);
      for_each_channel(row, dimmed, inside, lit.width, [](Byte own, Byte beside, Byte is_inside) {
        return most<Byte>(own, times(beside, 168) & is_inside);
      });
    }
  }
}

}  // namespace

void cast_light(const PatchSurvey& survey, const Kernels& kernels, Scratch& scratch,
                Mesh<Pixel>& light) {
  const Rect lit = extent_of(survey.lights, kLightReach * kNodesInPatch, kernels);
  if (lit.empty()) return;
  // Sideways, the light is swept through a copy that lies on its side.
  Mesh<WidePixel>& upright = scratch[0];
  Mesh<WidePixel>& turned = scratch[1];
  upright.resize({lit.width, lit.height});
  turned.resize({lit.height, lit.width});
  for (int y = 0; y < lit.height; ++y) {
    const WidePixel* const lights = survey.lights.row(lit.y + y) + lit.x;
    const Tally* const tallies = survey.tallies.row(lit.y + y) + lit.x;
    for (int x = 0; x < lit.width; ++x) {
      upright.row(y)[x] = turned.row(x)[y] = source_of(lights[x], tallies[x]);
    }
  }
  for (int way = 0; way < 2; ++way)
    with_vectors(kernels, [&] { sweep(scratch[way], scratch[way + 2]); });
  for (int y = 0; y < lit.height; ++y) {
    for (int x = 0; x < lit.width; ++x) {
      light.row(lit.y + y)[lit.x + x] = shown(scratch[2].row(y)[x] + scratch[3].row(x)[y]);
    }
  }
  with_vectors(kernels, [&] { carry_into_matter(survey, lit, light); });
}

}  // namespace scree::detail
