// Daylight falls from above and fans out a little. Matter dims it, and open space restores it.
// Liquid soaks down into powder in the same way.
#include "render/atmosphere.h"
#include "render/blend.h"

namespace scree::detail {
namespace {

constexpr int kDeepest = 4095;

/// A lake is as deep under a hull or a bubble as it is beside them.
void level_out(const Tally* tallies, int count, Word* depths) {
  constexpr int kSlope = 24;
  for (const int way : {1, -1}) {
    int beside = 0;
    for (int x = way > 0 ? 0 : count - 1, left = count; left > 0; --left, x += way) {
      const bool is_liquid = count_of(tallies[x], kFoams) > 0 && count_of(tallies[x], kCovers) > 12;
      beside = is_liquid ? std::max<int>(beside - kSlope, depths[x]) : 0;
      depths[x] = static_cast<Word>(std::max<int>(beside, depths[x]));
    }
  }
}

/// `above` and `here` hold depths, and `across` further on, wetness. Returns all the bits of the
/// tallies.
Tally descend(const Tally* __restrict tallies, int count, Index across,
              const Word* __restrict above, Word* __restrict here) {
  Tally all = 0;
  for (int x = 0; x < count; ++x) {
    const auto kinds = static_cast<std::uint32_t>(tallies[x]);
    const auto number = [&](Tally kind) {
      return static_cast<int>(kinds / static_cast<std::uint32_t>(kind) & 31);
    };
    const int fallen = (above[x - 1] + 2 * above[x] + above[x + 1]) >> 2;
    here[x] = static_cast<Word>((fallen + ((kDeepest - fallen) >> 3)) * number(kCovers) >> 4);

    const Word* const wet = above + across + x;
    const int soaked =
        most(most(wet[-1], wet[1]) * 13 / 16, int{wet[0]}) * 15 / 16 * number(kSoaks) >> 4;
    const int own = most(soaked, least(number(kFoams) * 80, 255));
    here[across + x] = static_cast<Word>(number(kStopsSmoke) > 0 ? soaked : own);
    all |= tallies[x];
  }
  return all;
}

}  // namespace

void sound_depths(const PatchSurvey& survey, const Kernels& kernels, Mesh<Pixel>& depth) {
  const Size size = depth.size();
  const int whole = survey.whole.width;
  Mesh<Word> rows;
  rows.resize({size.width, 4});
  with_vectors(kernels, [&] {
    for (int y = 0; y < size.height; ++y) {
      const Tally* const tallies = survey.tallies.row(std::min(y, survey.whole.height - 1));
      Word* const here = rows.row(y % 2);
      const Word* const wet = rows.row(y % 2 + 2);
      const Tally kinds = descend(tallies, whole, wet - here, rows.row(1 - y % 2), here);
      if ((kinds & field(kFoams)) != 0) level_out(tallies, whole, here);
      here[-1] = here[0];
      std::fill(here + whole, here + size.width + 1, here[whole - 1]);
      Pixel* __restrict const nodes = depth.row(y);
      for (int x = 0; x < size.width; ++x) nodes[x] = with_alpha(grey(here[x] >> 4), wet[x]);
    }
  });
}

}  // namespace scree::detail
