// A gas that diffuses hops about at random, so it mixes with others and fills a room. Buoyancy
// tilts its odds of hopping up. In the open air it does so much in a dense or hot cloud, and little
// once that has thinned out. Elsewhere only a difference along its row counts, so a plume rises but
// a mixture never parts.
#include <cstdlib>

#include "rules/chemistry/transmute.h"
#include "rules/gas/labels.h"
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

/// Out of `kOdds`, and negative if the first sinks through the second.
int lift(std::int64_t own, std::int64_t other) {
  return static_cast<int>((other - own) * kOdds / (other + own));
}

int lift_in_open(const Strip& strip, Point at, bool crowded) {
  const int full = lift(weight_at(strip, at), std::int64_t{kAirDensity} * kOdds);
  return crowded || std::abs(temperature_at(strip, at)) > kHotGas ? full : full / kDilution;
}

/// It leaves the cell itself out, so that in an even mixture it comes to nothing.
int lift_of_plume(const Strip& strip, Point at, std::uint64_t roll) {
  const Point near{at.x + ((roll & 1) != 0 ? 1 : -1), at.y};
  const int distance = kMaxDispersion - static_cast<int>(roll >> 2 & 7);
  const Point far{at.x + ((roll & 2) != 0 ? distance : -distance), at.y};
  if (!is_air(strip.key(near)) || !strip.grid.bounds().contains(far) || !is_air(strip.key(far)) ||
      strip.grid.label(far) != strip.grid.label(at)) {
    return 0;
  }
  return lift(weight_at(strip, near), weight_at(strip, far));
}

void hop(Strip& strip, Point from, bool crowded, bool in_open) {
  const std::uint64_t roll = strip.dice.roll(Purpose::kDiffuse, strip.index(from));
  const int luck = static_cast<int>(roll >> 1) & (2 * kOdds - 1);
  const bool vertical = (roll & 1) != 0;
  const int tilt = !vertical ? 0
                   : in_open ? lift_in_open(strip, from, crowded)
                             : lift_of_plume(strip, from, roll >> 10);
  const int way = luck < kOdds + tilt ? -1 : 1;
  const Point step = vertical ? Point{0, way} : Point{way, 0};

  Point to{from.x + step.x, from.y + step.y};
  if (is_gas(strip.key(to))) {
    if (strip.element(to) != strip.element(from) && !strip.was_pushed(to)) strip.move(from, to);
    return;
  }
  if (strip.key(to) != kEmptyKey) return;
  const Element& element = strip.materials.element(strip.element(from));
  if ((roll >> 16) % kCertain < element.disperses && strip.grid.label(from) == 0) {
    return transmute(strip, from, kEmpty);
  }
  int further = below(roll, std::max(element.dispersion, 1));
  for (; further > 0 && strip.key({to.x + step.x, to.y + step.y}) == kEmptyKey; --further) {
    to = {to.x + step.x, to.y + step.y};
  }
  strip.move(from, to);
}

/// In a sealed space, cells are paired afresh in each step, and each pair may trade places. Hops
/// that wait their turn would press a dense gas down, as the rows go from the bottom up.
void trade_in_pair(Strip& strip, Point from) {
  constexpr int kFurthest = 6;
  const std::uint64_t pairing = strip.dice.roll(Purpose::kDiffuse, -1);
  const bool vertical = (pairing & 1) != 0;
  const int distance = 1 + below(pairing, kFurthest);
  const int place = (vertical ? from.y : from.x) + static_cast<int>(pairing >> 1 & 63);
  const int way = place / distance % 2 == 0 ? 1 : -1;
  Point to = from;
  for (int cells = 0; cells < distance; ++cells) {
    (vertical ? to.y : to.x) += way;
    if (!is_air(strip.key(to))) return;
  }
  if (strip.element(to) == strip.element(from) || strip.has_moved(to)) return;
  const std::uint64_t roll =
      strip.dice.roll(Purpose::kDiffuse, std::min(strip.index(from), strip.index(to)), 1);
  const int tilt = vertical ? -way * lift_of_plume(strip, from, roll >> 10) : 0;
  if (static_cast<int>(roll & (2 * kOdds - 1)) < kOdds + tilt) strip.move(from, to);
}

void diffuse_in(Strip& strip, const Segment& here) {
  const Mask gas =
      strip.having(here, strip.classes(here).gas & ~strip.marks(here).moved, kDiffuses);
  if (gas == 0) return;
  prefetch_particles(strip, coming(strip, here));
  const Cell* const cells = strip.planes.cells + here.at;
  Mask loose = 0;
  Mask crowded = 0;
  Mask in_open = 0;
  for (const Index offset : {Index{-1}, Index{1}, -strip.stride, strip.stride}) {
    const Mask alike = strip.kernels.same_element(cells, cells + offset);
    crowded |= alike;
    in_open |= strip.kernels.of_key(strip.keys(here) + offset, kEmptyKey);
    loose |= strip.kernels.of_class(strip.keys(here) + offset, kGasClass) & ~alike;
  }
  loose &= gas;
  Mask lasting = 0;
  if (const Mask shut_in = loose != 0 ? loose & sealed(strip, here) : 0) {
    // A cloud is gone too soon to mix.
    lasting = shut_in & ~strip.having(here, shut_in, kMortal);
    loose &=
        ~in_spaces(strip, here, lasting, [](const Space& space) { return space.stirred == 0; });
  }
  if (loose == 0) return;
  strip.stay_awake(here);
  strip.for_each_unmoved(here, loose, [&](Point at) {
    const int x = Strip::cell_of(at);
    if (has(lasting, x)) return trade_in_pair(strip, at);
    hop(strip, at, has(crowded, x), has(in_open, x));
  });
}

}  // namespace

void diffuse(Strip& strip) {
  strip.for_each_row([&](int y) {
    strip.for_each_segment(y, [&](const Segment& here) { diffuse_in(strip, here); });
  });
}

}  // namespace scree::detail
