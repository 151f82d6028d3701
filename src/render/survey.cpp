#include "render/survey.h"

#include <cstdlib>

#include "render/blend.h"
#include "render/devices.h"

namespace scree::detail {
namespace {

/// In 16ths of a pixel, between one part of a flame and the next.
constexpr int kFlameSpacing = 32;

/// A flame trails behind its own rise and the wind.
Point trail_of(const Sampler& sampler, Point pixel) {
  const Air& air = sampler.air();
  Point back{0, kWindUnit * 3 / 4};
  if (air) {
    const Index node = air.index(Air::node_of(sampler.cell_of(pixel)));
    back = {-air.planes().wind_x[node], back.y - air.planes().wind_y[node]};
  }
  const int speed = std::max(std::abs(back.x), std::abs(back.y));
  const int length = std::max(speed, kWindUnit * 3 / 4) * std::min(sampler.stride(), 4);
  return {back.x * kFlameSpacing / length, back.y * kFlameSpacing / length};
}

}  // namespace

void PatchSurvey::restart(Rect area, Size world) {
  area_ = area;
  patches = std::vector<Patch>(static_cast<std::size_t>(area.width) * area.height);
  const Size size{area.width * kNodesInPatch, area.height * kNodesInPatch};
  const Point end = node_of({world.width, world.height});
  whole = {std::clamp(end.x, 1, size.width), std::clamp(end.y, 1, size.height)};
  for (Mesh<WidePixel>* mesh : {&tallies, &lights, &smoke}) mesh->resize(size);
  gusts.resize(size);
}

void PatchSurvey::update(Rect run, Sampler& sampler, const Styles& styles, const View& view) {
  const bool shows_air =
      view.look == Look::kNormal && view.effects == Effects::kAll && !view.calm && sampler.air();
  for (int y = run.y; y < run.bottom(); ++y) {
    for (int x = run.x; x < run.right(); x += kPatch) {
      const int count = std::min(kPatch, run.right() - x);
      if (y == run.y) {
        Patch& each = patch({x / kPatch, y / kPatch});
        each.due_rows |= each.touched_rows & each.detailed_rows();
        each.has_new_flames = !each.flames.empty();
        each.contents = 0;
        each.shown_rows = 0;
        each.flames.clear();
      }
      if (y % kNode == 0) {
        const Point node = node_of({x, y});
        for (Mesh<WidePixel>* mesh : {&tallies, &lights, &smoke}) {
          std::fill_n(mesh->row(node.y) + node.x, kNodesInPatch, 0);
        }
        if (shows_air) add_air({x, y}, count, sampler);
      }
      if (const Mask cells = sampler.occupied({x, y}, count))
        add_row(sampler.row({x, y}, count), cells, {x, y}, sampler, styles);
    }
  }
}

void PatchSurvey::add_row(const Samples& row, Mask cells, Point at, const Sampler& sampler,
                          const Styles& styles) {
  const Point node = node_of(at);
  Tally* __restrict const nodes = tallies.row(node.y) + node.x;
  const Tally* const kinds = styles.tallies.data();
  const auto kind = [&](int x) { return kinds[element_of(row.cells[x])]; };
  Tally contents = 0;
  if (row.count == kPatch && std::popcount(cells) > kPatch / 3) {
    for (int x = 0; x < kPatch; x += kNode) {
      const Tally four = kind(x) + kind(x + 1) + kind(x + 2) + kind(x + 3);
      nodes[x / kNode] += four;
      contents |= four;
    }
  } else {
    for_each_cell(cells, [&](int x) {
      nodes[x / kNode] += kind(x);
      contents |= kind(x);
    });
  }
  Patch& each = patch({at.x / kPatch, at.y / kPatch});
  each.contents |= contents;
  if ((contents & field(kShows)) != 0) each.shown_rows |= bit(at.y % kPatch);
  if ((contents & field(kRadiates)) != 0) {
    for_each_cell(cells, [&](int x) {
      if ((kind(x) & kRadiates) != 0) add_aura(row, at, x, sampler, styles);
    });
  }
  if (row.heat == nullptr || (contents & field(kCovers)) == 0) return;
  for_each_cell(cells & sampler.kernels().more_than(row.heat, styles.heated_above), [&](int x) {
    const ElementId element = element_of(row.cells[x]);
    if (row.heat[x] <= styles.styles[element].heated_above) return;
    const Pixel light =
        styles.incandescence(sampler.grid().materials(), element, row.heat[x]).light;
    lights.row(node.y)[node.x + x / kNode] += widened(light & ~kOpaque);
  });
}

void PatchSurvey::add_aura(const Samples& row, Point at, int x, const Sampler& sampler,
                           const Styles& styles) {
  const Texture texture = styles.styles[element_of(row.cells[x])].texture;
  Pixel aura = styles.aura_of(row.cells[x]);
  if (row.tints != nullptr && row.tints[x] != 0) aura = scaled(row.tints[x], cover_of(aura));
  at.x += x;
  const Point node = node_of(at);
  if (texture == Texture::kBillows) {
    smoke.row(node.y)[node.x] += widened(aura);
    return;
  }
  if (sampler.grid().row(Plane::kPower, 0) != nullptr) {
    const int brightness = brightness_at(sampler.grid(), sampler.cell_of(at));
    aura = scaled(aura, brightness * brightness / 256);
  }
  const bool is_flame = texture == Texture::kFlame;
  // A flame's light is that of its thick parts, which are paler than any one cell.
  lights.row(node.y)[node.x] +=
      is_flame ? widened(with_alpha(aura, 1)) + widened(grey(alpha_of(aura) / 3))
               : widened(aura & ~kOpaque);
  if (!is_flame) return;
  Patch& each = patch({at.x / kPatch, at.y / kPatch});
  each.flames.push_back({at, trail_of(sampler, at), aura});
  each.has_new_flames = true;
}

static_assert(kNode == kAirScale);

void PatchSurvey::add_air(Point at, int count, const Sampler& sampler) {
  // A fan or a fire squeezes the air more slowly than a shock, and only a blast makes such
  // pressure.
  constexpr int kLeastShock = 230;
  constexpr int kLeastFlash = 5000;
  constexpr int kLeastShimmer = 580;
  const Air& air = sampler.air();
  const Point node = node_of(at);
  const Index first = air.index({0, Air::node_of(sampler.cell_of(at)).y});
  for (int i = 0; i * kNode < count; ++i) {
    const Index here = first + Index{at.x / kNode + i} * sampler.stride();
    const auto [wind_x, wind_y, pressure, lift] = air.planes();
    const int inflow = wind_x[here - 1] - wind_x[here] + wind_y[here - air.stride()] - wind_y[here];
    const int shock = std::clamp((std::min<int>(inflow, pressure[here]) - kLeastShock) / 3, 0, 130);
    const int shimmer = std::clamp((lift[here] - kLeastShimmer) / 12, 0, 150);
    gusts.row(node.y)[node.x + i] = with_alpha(grey(shock), shimmer);
    if (pressure[here] > kLeastFlash && is_air(sampler.key({at.x + i * kNode, at.y})))
      lights.row(node.y)[node.x + i] = widened(0x00B0E0FF) * 64;
  }
}

}  // namespace scree::detail
