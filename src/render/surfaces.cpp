#include "render/surfaces.h"

#include <cstdlib>

namespace scree::detail {
namespace {

/// In `kVelocityUnit`s, along both axes together.
constexpr int kLeastRapid = kVelocityUnit * 3 / 4;

/// Paler than its liquid, and of the same hue.
Pixel frothed(Pixel liquid, int share) {
  return mix(liquid, mix(liquid | kOpaque, ~Pixel{0}, 215), share);
}

struct Exposure {
  Mask above;
  Mask below;
  Mask left;
  Mask right;
};

}  // namespace

void paint_surfaces(Sampler& sampler, const Styles& styles, const Samples& row, Point at,
                    Row& pixels) {
  const CellKey* const keys_above = sampler.keys({at.x, at.y - 1}, row.count);
  const CellKey* const keys = sampler.keys(at, row.count);
  const Classes above = sampler.kernels().classes(keys_above);
  const Classes here = sampler.kernels().classes(keys);
  if ((above.air() & ~here.air()) != 0) {
    for_each_lane(0, kPatch, [&](Index x) {
      const Pixel pixel = pixels[x];
      const bool is_lit =
          is_air(keys_above[x]) & (pixel >= kOpaque);  // NOLINT(*-bool-conversion): no branch.
      pixels[x] = pixel + (~pixel >> 3 & (is_lit ? 0x001F1F1F : 0));
    });
  }
  if (((here.liquid | here.fixed) & row.all()) == 0) return;

  const Classes below = sampler.kernels().classes(sampler.keys({at.x, at.y + 1}, row.count));
  const CellKey before = sampler.key({at.x - 1, at.y});
  const CellKey after = sampler.key({at.x + kPatch, at.y});
  const auto texture = [&](int x) { return styles.styles[element_of(row.cells[x])].texture; };

  const Exposure open{above.air(), below.air(),
                      left_is(here.air(), is_air(before) ? kRightmost : 0),
                      right_is(here.air(), is_air(after) ? kLeftmost : 0)};
  const Mask broken =
      open.below | (open.left & open.right) | (~open.above & (open.left | open.right));
  for_each_cell(here.liquid & (open.above | broken) & row.all(), [&](int x) {
    if (texture(x) != Texture::kFoam) return;
    // Rain must not look like snow.
    const bool is_drop = has(open.above & open.below & open.left & open.right, x);
    pixels[x] = frothed(pixels[x], is_drop          ? 56
                                   : has(broken, x) ? 60 + shade_of(row.cells[x]) * 10
                                                    : 110);
  });

  const Mask lit = ~above.fixed | ~left_is(here.fixed, before == kFixedKey ? kRightmost : 0);
  const Mask shaded = ~below.fixed | ~right_is(here.fixed, after == kFixedKey ? kLeftmost : 0);
  for_each_cell(here.fixed & (lit | shaded) & row.all(), [&](int x) {
    if (texture(x) == Texture::kClear) {
      const Color own = sampler.grid().materials().element(element_of(row.cells[x])).info.color;
      pixels[x] = mix(pixels[x], pixel_of(own, has(lit, x) ? 40 : -10), 130);
    } else if (texture(x) == Texture::kSheen) {
      pixels[x] = mix(pixels[x], has(lit, x) ? ~Pixel{0} : kOpaque, 56);
    }
  });
}

void paint_rapids(Sampler& sampler, const Styles& styles, const Samples& row, Point at,
                  const Row& depths, Row& pixels) {
  const Packed* const velocities = sampler.velocities(at, row.count);
  if (velocities == nullptr) return;
  std::array<Energy, kPatch> froth;  // NOLINT(*-member-init): filled at once.
  for_each_lane(0, kPatch, [&](Index x) {
    const int speed = std::abs(right_of(velocities[x])) + std::abs(down_of(velocities[x]));
    const int depth = static_cast<int>(depths[x] & 255);
    froth[x] =
        least((speed - kLeastRapid) >> 4, 210) - depth * 3 / 2 + shade_of(row.cells[x]) * 8 - 90;
    froth[x] = speed > kLeastRapid ? froth[x] : 0;
  });
  for_each_cell(sampler.kernels().more_than(froth.data(), 0) & row.all(), [&](int x) {
    if (styles.styles[element_of(row.cells[x])].texture == Texture::kFoam)
      pixels[x] = frothed(pixels[x], froth[x]);
  });
}

}  // namespace scree::detail
