// Cells of smoke are blurred into a volume, which no wall lets through, and that is lit by the sky
// from above and by whatever shines on it.
#include "render/atmosphere.h"
#include "render/blend.h"

namespace scree::detail {
namespace {

constexpr int kBlurs = 2;
/// Stands for a node that holds a wall. No sum of smoke has this bit.
constexpr WidePixel kWalled = WidePixel{1} << 63;
/// So much smoke in a node hides half of what is behind it.
constexpr int kHalfSmoke = 260;

bool is_walled(WidePixel node) { return static_cast<std::int64_t>(node) < 0; }

void blur(const Mesh<WidePixel>& from, Index apart, Mesh<WidePixel>& to) {
  const WidePixel* __restrict const nodes = from.row(0);
  WidePixel* __restrict const blurred = to.row(0);
  for (Index i = 0, count = from.row(from.size().height) - 1 - nodes; i < count; ++i) {
    const WidePixel own = nodes[i];
    const auto beside = [&](WidePixel other) { return is_walled(other) ? own : other; };
    const WidePixel sum = beside(nodes[i - apart]) + 2 * own + beside(nodes[i + apart]);
    blurred[i] = is_walled(own) ? own : sum >> 2 & 0x3FFF'3FFF'3FFF'3FFF;
  }
}

/// A node with a wall in it has what its clearest side has.
WidePixel smoke_at(const WidePixel* node, Index pitch) {
  if (!is_walled(*node)) return *node;
  const WidePixel clearest = least(least(node[-1], node[1]), least(node[-pitch], node[pitch]));
  return is_walled(clearest) ? 0 : clearest;
}

int density_of(WidePixel smoke) {
  return 255 - 255 * kHalfSmoke / (channel_of(smoke, 3) + kHalfSmoke);
}

/// `relief` is how far it faces the sky, of 256.
Pixel color_of_smoke(WidePixel smoke, int relief, Pixel darkness, Pixel light) {
  const int gain = (255 << 16) / channel_of(smoke, 3);
  Pixel color = 0;
  for (int channel = 0; channel < 3; ++channel) {
    const auto of = [&](Pixel pixel) { return static_cast<int>(pixel >> 8 * channel & 255); };
    const int own = std::min(channel_of(smoke, channel) * gain >> 16, 255);
    const int lit = (own * relief >> 8) * (256 - of(darkness)) + of(light) * (own / 2 + 110);
    color |= static_cast<Pixel>(std::min(lit >> 8, 255)) << 8 * channel;
  }
  return color;
}

}  // namespace

void billow(const PatchSurvey& survey, const Sky& sky, const Mesh<Pixel>& light,
            const Kernels& kernels, Scratch& scratch, Mesh<Pixel>& smoke) {
  const Rect area = extent_of(survey.smoke, kBlurs + 2, kernels);
  if (area.empty()) return;
  Mesh<WidePixel>& nodes = scratch[0];
  for (Mesh<WidePixel>* mesh : {&nodes, &scratch[1]})
    mesh->resize({area.width, area.height}, kWalled);
  with_vectors(kernels, [&] {
    const int width = std::min(area.width, survey.whole.width + 1 - area.x);
    for (int y = 0; y < std::min(area.height, survey.whole.height + 1 - area.y); ++y) {
      const WidePixel* const sums = survey.smoke.row(area.y + y) + area.x;
      const Tally* const tallies = survey.tallies.row(area.y + y) + area.x;
      WidePixel* __restrict const row = nodes.row(y);
      for (int x = 0; x < width; ++x)
        row[x] = sums[x] | ((tallies[x] & field(kStopsSmoke)) != 0 ? kWalled : 0);
    }
    for (int pass = 0; pass < 2 * kBlurs; ++pass) {
      blur(scratch[pass % 2], pass % 2 == 0 ? 1 : nodes.pitch(), scratch[1 - pass % 2]);
    }
  });

  // The shade that the smoke above casts on each column.
  Mesh<Word> shades;
  shades.resize({area.width, 1});
  for (int y = 0; y < area.height; ++y) {
    Pixel* const row = smoke.row(area.y + y) + area.x;
    for (int x = 0; x < area.width; ++x) {
      Word& shade = shades.row(0)[x];
      const WidePixel here = smoke_at(nodes.row(y) + x, nodes.pitch());
      if (channel_of(here, 3) == 0) {
        shade = 0;
        continue;
      }
      const int density = density_of(here);
      const int relief = std::clamp(270 + (density - shade) * 3 / 4 - shade / 6, 120, 320);
      shade = static_cast<Word>((shade + density) / 2);
      row[x] = with_alpha(
          color_of_smoke(here, relief, sky.darkness, light.row(area.y + y)[area.x + x]), density);
    }
  }
}

}  // namespace scree::detail
