// A gas that diffuses hops about at random, so it mixes with others and fills a room. Buoyancy
// tilts its odds of hopping up: much in a dense or hot cloud, and little once it has thinned out.
#include <cstdlib>

#include "rules/chemistry/transmute.h"
#include "rules/prefetch.h"
#include "rules/rules.h"

namespace scree::detail {
namespace {

constexpr int kOdds = 256;
/// How much less buoyancy counts for a lone cell at the air's temperature.
constexpr int kDilution = 16;
constexpr Temperature kHotGas = 30 * kDegree;

/// A gas expands in proportion to its absolute temperature.
std::int64_t weight_at(const Strip& strip, Point at) {
  const ElementId element = strip.element(at);
  const int density = element == kEmpty ? kAirDensity : strip.materials.element(element).density;
  const std::int64_t kelvin = temperature_at(strip, at) - kColdest + kDegree;
  return std::int64_t{density} * kOdds * (kDegree - kColdest) / kelvin + 1;
}

/// Out of `kOdds`, and negative for what sinks through something of `other` weight.
int lift(const Strip& strip, Point at, std::int64_t other, bool crowded) {
  const std::int64_t own = weight_at(strip, at);
  const auto full = static_cast<int>((other - own) * kOdds / (other + own));
  return crowded || std::abs(temperature_at(strip, at)) > kHotGas ? full : full / kDilution;
}

void hop(Strip& strip, Point from, bool crowded) {
  const std::uint64_t roll = strip.dice.roll(Purpose::kDiffuse, strip.index(from));
  const int luck = static_cast<int>(roll >> 1) & (2 * kOdds - 1);
  const bool vertical = (roll & 1) != 0;
  const int tilt = vertical ? lift(strip, from, std::int64_t{kAirDensity} * kOdds, crowded) : 0;
  const int way = luck < kOdds + tilt ? -1 : 1;
  const Point step = vertical ? Point{0, way} : Point{way, 0};

  Point to{from.x + step.x, from.y + step.y};
  if (is_gas(strip.key(to))) {
    if (strip.element(to) == strip.element(from) || strip.was_pushed(to)) return;
    const int against = vertical ? way * lift(strip, from, weight_at(strip, to), crowded) : 0;
    if ((static_cast<int>(roll >> 16) & (kOdds - 1)) >= against) strip.move(from, to);
    return;
  }
  if (strip.key(to) != kEmptyKey) return;
  int further = below(roll, std::max(strip.materials.element(strip.element(from)).dispersion, 1));
  for (; further > 0 && strip.key({to.x + step.x, to.y + step.y}) == kEmptyKey; --further) {
    to = {to.x + step.x, to.y + step.y};
  }
  strip.move(from, to);
}

void diffuse_in(Strip& strip, const Segment& here) {
  const Mask gas =
      strip.having(here, strip.classes(here).gas & ~strip.marks(here).moved, kDiffuses);
  if (gas == 0) return;
  prefetch_particles(strip, coming(strip, here));
  const Cell* const cells = strip.planes.cells + here.at;
  Mask loose = 0;
  Mask crowded = 0;
  for (const Index offset : {Index{-1}, Index{1}, -strip.stride, strip.stride}) {
    const Mask alike = strip.kernels.same_element(cells, cells + offset);
    crowded |= alike;
    loose |= strip.kernels.of_class(strip.keys(here) + offset, kGasClass) & ~alike;
  }
  if ((gas & loose) == 0) return;
  strip.stay_awake(here);
  strip.for_each_unmoved(here, gas & loose,
                         [&](Point at) { hop(strip, at, has(crowded, Strip::cell_of(at))); });
}

}  // namespace

void diffuse(Strip& strip) {
  strip.for_each_row([&](int y) {
    strip.for_each_segment(y, [&](const Segment& here) { diffuse_in(strip, here); });
  });
}

}  // namespace scree::detail
