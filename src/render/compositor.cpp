#include "render/compositor.h"

#include <utility>

#include "render/surfaces.h"
#include "render/turbulence.h"

namespace scree::detail {
namespace {

constexpr int kNoRow = -2;
constexpr Pixel kColors = ~kOpaque;
/// Thinner smoke than this does not show.
constexpr int kFaintestSmoke = 20;

}  // namespace

Mask Compositor::draw(Patch& patch, Rect area, Pixel* to, Index pitch) {
  const Point place{area.x / kPatch, area.y / kPatch};
  const Point corner{place.x * kPatch, place.y * kPatch};
  flames_.gather(place);
  const Mask rows = (std::exchange(patch.due_rows, 0) |
                     std::exchange(patch.flame_rows, flames_.rows()) | flames_.rows()) &
                    span_of(area.y - corner.y, area.bottom() - 1 - corner.y);
  if (rows == 0) return 0;

  patch_ = &patch;
  const Point node = scenery_.survey.node_of(corner);
  for (int which = 0; which < kLayers; ++which) {
    contents_[which] = scenery_.atmosphere.contents(static_cast<Layer>(which), node);
    stretched_[which].fill(kNoRow);
  }
  patch.churning_rows =
      flames_.rows() | contents(Layer::kLight).alpha_rows | contents(Layer::kSmoke).alpha_rows;
  with_vectors(sampler_.kernels(), [&] {
    Row pixels{};
    for (Mask left = rows; left != 0; left &= left - 1) {
      const int y = corner.y + first_of(left);
      draw_row({corner.x, y}, pixels);
      std::copy_n(&pixels[area.x - corner.x], area.width, to + (y - area.y) * pitch);
    }
  });
  return rows;
}

void Compositor::draw_row(Point at, Row& pixels) {
  const Rect world = sampler_.bounds();
  const bool has_matter = has(patch_->shown_rows, at.y % kPatch);
  const bool has_wisps = patch_->has_wisps();
  scenery_.sky.paint(at, world.height, pixels.data());
  is_lit_ = follow(Layer::kLight, at);
  if (is_lit_) paint_air(at, pixels);
  if (follow(Layer::kSmoke, at)) paint_smoke(at, pixels);

  if (has_matter || has_wisps) {
    const Samples row = sampler_.row(at, std::min(kPatch, world.width - at.x));
    if (has_wisps) paint_wisps(row, at, pixels);
    if (has_matter) paint_matter(row, at);
  }
  if (has_matter) {
    for_each_lane(0, kPatch,
                  [&](Index x) { pixels[x] = scaled(pixels[x], 256 - cover_of(matter_[x])); });
    add_up(matter_.data(), pixels.data(), kPatch);
  }
  if (has(flames_.rows(), at.y % kPatch)) paint_flames(at, has_matter, pixels);
  for (Pixel& pixel : pixels) pixel |= kOpaque;
}

bool Compositor::follow(Layer layer, Point at) {
  const int which = static_cast<int>(layer);
  if (!has(contents_[which].rows, at.y % kPatch)) {
    layers_[which].fill(0);
    return false;
  }
  // Pixels lie 5, 7, 1 and 3 eighths of the way down from the node above their middle.
  const Point lower = scenery_.survey.node_of({at.x, at.y + kNode / 2});
  const auto eighths = static_cast<Word>((at.y + kNode / 2) % kNode * 2 + 1);
  auto& rows = between_[which];
  for (int y = lower.y - 1; y <= lower.y; ++y) {
    if (std::exchange(stretched_[which][y & 1], y) != y)
      scenery_.atmosphere.stretch(layer, {lower.x, y}, rows[y & 1].data());
  }
  for_each_channel(
      layers_[which], rows[~lower.y & 1], rows[lower.y & 1], [&](Byte, Byte above, Byte below) {
        return static_cast<Word>(above * static_cast<Word>(8 - eighths) + below * eighths) >> 3;
      });
  return true;
}

// Light hangs in the air as a haze, in which hot air shows as ripples.
void Compositor::paint_air(Point at, Row& pixels) const {
  const Row& light = layer(Layer::kLight);
  const auto haze = static_cast<Word>(scenery_.sky.haze);
  for_each_channel(pixels, light, light, [&](Byte sky, Byte lit, Byte) {
    return sum_of(sky, static_cast<Byte>(times(lit, haze)));
  });
  if (!has(contents(Layer::kLight).alpha_rows, at.y % kPatch)) return;
  const Byte* const ripples =
      Turbulence::row(turbulence().tongues, {at.x, at.y * 5}, scenery_.time * 4);
  for_each_lane(0, kPatch, [&](Index x) {
    const int bent = (ripples[x] - 128) * alpha_of(light[x]) >> 9;
    const Pixel darker = scaled(pixels[x], 256 - most(-bent, 0));
    pixels[x] = darker + scaled(~darker, most(bent, 0) >> 2);
  });
}

// Two heaps of puffs rise through each other, so that it seems to roll rather than slide.
void Compositor::paint_smoke(Point at, Row& pixels) const {
  const Row& smoke = layer(Layer::kSmoke);
  const Turbulence& tiles = turbulence();
  const Point other{at.x + kPatch, at.y + 37};
  const unsigned time = scenery_.time;
  const Byte* const puffs = Turbulence::row(tiles.puffs, at, time / 2);
  const Byte* const lights = Turbulence::row(tiles.lights, at, time / 2);
  const Byte* const slow_puffs = Turbulence::row(tiles.puffs, other, time / 5);
  const Byte* const slow_lights = Turbulence::row(tiles.lights, other, time / 5);
  for_each_lane(0, kPatch, [&](Index x) {
    const int height = (puffs[x] + slow_puffs[x]) >> 1;
    const int density = alpha_of(smoke[x]) * (96 + height) >> 8;
    const int opacity = least(most((density - kFaintestSmoke) * 3 / 2, 0), 248);
    pixels[x] =
        mix(pixels[x], scaled(smoke[x], 192 + ((lights[x] + slow_lights[x]) >> 3)), opacity);
  });
}

// Smoke in a space too narrow for the mesh shows cell by cell.
void Compositor::paint_wisps(const Samples& row, Point at, Row& pixels) const {
  constexpr int kShown = 60;
  const Point node = scenery_.survey.node_of(at);
  for (int first = 0; first < row.count; first += kNode) {
    const Point here{node.x + first / kNode, node.y};
    if (scenery_.survey.smoke.row(here.y)[here.x] == 0 ||
        count_of(scenery_.survey.tally_at(here), kStopsSmoke) == 0 ||
        alpha_of(scenery_.atmosphere.at(Layer::kSmoke, here)) > kShown)
      continue;
    for (int x = first; x < std::min(first + kNode, row.count); ++x) {
      if (scenery_.styles.styles[element_of(row.cells[x])].texture != Texture::kBillows) continue;
      const Pixel wisp = scaled(scenery_.styles.aura_of(row.cells[x]),
                                256 - static_cast<int>(scenery_.sky.darkness & 255));
      pixels[x] = wisp + scaled(pixels[x], 255 - alpha_of(wisp));
    }
  }
}

void Compositor::paint_matter(const Samples& row, Point at) {
  painter_.paint(row, at, patch_->contents, matter_, absorbs_);
  if (patch_->has(kCovers)) shade_matter(row, at);
  const Row& light = layer(Layer::kLight);
  const Pixel darkness = scenery_.sky.darkness;
  if (!is_lit_ && darkness == 0) return;

  Row needs;   // NOLINT(*-member-init): filled at once.
  Row shares;  // NOLINT(*-member-init): filled at once.
  for_each_lane(0, kPatch, [&](Index x) { needs[x] = grey(alpha_of(absorbs_[x])); });
  // Light first makes up for the dark, and what is left over brightens.
  shares.fill(darkness);
  if (darkness != 0) {
    for_each_channel(shares, light, needs, [](Byte dark, Byte lit, Byte need) {
      return times(excess_of(dark, sum_of(lit, lit)), need);
    });
    for_each_channel(matter_, shares, shares,
                     [](Byte own, Byte lost, Byte) { return own - times(own, lost); });
  }
  for_each_channel(matter_, light, needs, [](Byte own, Byte lit, Byte need) {
    return sum_of(own, static_cast<Byte>(times(times(lit, need), 48 + own / 2)));
  });
}

void Compositor::shade_matter(const Samples& row, Point at) {
  follow(Layer::kDepth, at);
  const Row& depth = layer(Layer::kDepth);
  Row losses;  // NOLINT(*-member-init): filled at once.
  const CellKey* const keys = sampler_.keys(at, row.count);
  for_each_channel(losses = absorbs_, depth, depth,
                   [](Byte lost, Byte deep, Byte) { return times(lost, deep); });
  for_each_lane(0, kPatch, [&](Index x) {
    const int wet = class_of(keys[x]) == kPowderClass ? alpha_of(depth[x]) >> 4 : 0;
    // Red is lost least, or sand would turn olive.
    losses[x] = (losses[x] & kColors) + (absorbs_[x] != 0 ? wet * 0x050504U : 0);
  });
  for_each_channel(matter_, losses, losses,
                   [](Byte own, Byte lost, Byte) { return own - times(own, lost); });
  paint_surfaces(sampler_, scenery_.styles, row, at, matter_);
  if (patch_->has(kFoams)) paint_rapids(sampler_, scenery_.styles, row, at, depth, matter_);
}

// They lick over what burns, and all but hide behind the rest.
void Compositor::paint_flames(Point at, bool has_matter, Row& pixels) const {
  Row flames;  // NOLINT(*-member-init): filled at once.
  flames_.paint(at, scenery_.time, flames);
  if (has_matter) {
    for_each_lane(0, kPatch, [&](Index x) {
      flames[x] =
          scaled(flames[x], 256 - (alpha_of(matter_[x]) * (96 + alpha_of(absorbs_[x]) / 2) >> 8));
    });
  }
  for_each_lane(0, kPatch,
                [&](Index x) { pixels[x] = scaled(pixels[x], 256 - cover_of(flames[x])); });
  add_up(flames.data(), pixels.data(), kPatch);
}

}  // namespace scree::detail
