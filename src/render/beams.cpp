#include "render/beams.h"

#include "base/annex.h"
#include "grid/square_root.h"
#include "render/blend.h"
#include "render/devices.h"

namespace scree::detail {
namespace {

/// Of a place in a pixel.
constexpr int kFine = 256;

Point in_pixels(Point place, const Sampler& sampler) {
  const int divisor = Ray::kUnit / kFine * sampler.stride();
  return {std::max(place.x, 0) / divisor, std::max(place.y, 0) / divisor};
}

Pixel color_of_leg(const apparatus::Leg& leg) {
  if (leg.kind != RayKind::kLight)
    return leg.kind == RayKind::kFastNeutron ? 0x00C8F090 : 0x00C87828;
  return scaled(color_of_light(leg.wavelength),
                square_root(std::int64_t{leg.strength} * 220 * 220 / Ray::kFullStrength));
}

/// Beams first dim what is behind them, or they would not show by day, and then all add up.
void shine_on(Pixel& pixel, Pixel color, int share, bool dims) {
  color = scaled(color, share);
  if (dims) pixel = scaled(pixel, 256 - brightest_of(widened(color)) * 3 / 4);
  if (!dims) add_up(&color, &pixel, 1);
  pixel |= kOpaque;
}

}  // namespace

SCREE_ANNEX(trace_beams) std::vector<Rect> Beams::trace(const Sampler& sampler) {
  legs_ = apparatus::trace_rays(sampler.grid(), true).legs;
  std::vector<Rect> areas;
  for (const apparatus::Leg& leg : legs_) {
    const Point from = in_pixels(leg.from, sampler);
    const Point to = in_pixels(leg.to, sampler);
    areas.push_back(grown(
        enclosing({from.x / kFine, from.y / kFine, 1, 1}, Point{to.x / kFine, to.y / kFine}), 1));
  }
  for (const Doorway& doorway : sampler.grid().records().get<Doorway>())
    areas.push_back({doorway.at.x / sampler.stride(), doorway.at.y / sampler.stride(), 1, 1});
  return areas;
}

SCREE_ANNEX(draw_beams)
void Beams::draw(const Sampler& sampler, Rect shown, const Canvas& canvas) const {
  Pixel outside = 0;
  const auto pixel = [&](Point at) -> Pixel& {
    return shown.contains(at)
               ? canvas.pixels[static_cast<std::size_t>(at.y - shown.y) * canvas.pitch + at.x -
                               shown.x]
               : outside;
  };
  for (const Doorway& doorway : sampler.grid().records().get<Doorway>()) {
    const auto [x, y] = doorway.at;
    if (x % sampler.stride() != 0 || y % sampler.stride() != 0) continue;
    Pixel& own = pixel({x / sampler.stride(), y / sampler.stride()});
    own = mix(own, pixel_of(sampler.grid().materials().element(doorway.element).info.color),
              (x + y) % 2 == 0 ? 110 : 24);
  }
  for (std::size_t i = 0; i < 2 * legs_.size(); ++i) {
    const bool dims = i < legs_.size();
    const apparatus::Leg& leg = legs_[dims ? i : i - legs_.size()];
    // It goes by the middles of the pixels along its longer axis, so that no joint shows.
    Point from = in_pixels(leg.from, sampler);
    Point to = in_pixels(leg.to, sampler);
    const bool is_steep = std::abs(to.y - from.y) > std::abs(to.x - from.x);
    const auto swapped = [&](Point at) { return is_steep ? Point{at.y, at.x} : at; };
    from = swapped(from);
    to = swapped(to);
    if (from.x > to.x) std::swap(from, to);
    const Pixel color = color_of_leg(leg);
    for (int x = (from.x + kFine / 2 - 1) / kFine; x * kFine + kFine / 2 < to.x; ++x) {
      const int y =
          from.y + kFine / 2 + (x * kFine + kFine / 2 - from.x) * (to.y - from.y) / (to.x - from.x);
      shine_on(pixel(swapped({x, y / kFine - 1})), color, kFine - y % kFine, dims);
      shine_on(pixel(swapped({x, y / kFine})), color, y % kFine, dims);
    }
  }
}

}  // namespace scree::detail
