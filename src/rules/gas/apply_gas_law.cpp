// Pressure is the same all through a space, so each cell holds gas in inverse proportion to its
// temperature in kelvins.
#include <algorithm>

#include "grid/logarithm.h"
#include "rules/gas/rooms.h"

namespace scree::detail {
namespace {

/// Of a change that the rules are told of: a fifth of a cell of water, or this share of the whole.
constexpr Pressure kLeastChange = 20;
constexpr int kLeastShare = 4096;
/// Flames go out at two thirds of the open air's oxygen, which is 14%.
constexpr int kLeastRichness = kFreshAir * 2 / 3;
constexpr int kRichnessStep = 16;
/// The air that each face of a pump moves in a step.
constexpr int kPumped = kGasUnit / 2;
/// A liquid's latent heat over R times its boiling point, in 1,000ths. It is water's, and by
/// Trouton's rule most are near it.
constexpr std::int64_t kEntropyOfBoiling = 13'100;
/// In steps.
constexpr int kShortestMixing = 600;

struct Contents {
  std::int64_t capacity = 0;  ///< The gas that it would hold at the open air's pressure.
  std::int64_t breath = 0;    ///< The oxygen that its fires use in a step.
  int feeders = 0;
  int liquid = 0;
  bool has_gas = false;
  bool is_mixture = false;
};

Contents contents_of(const Strip& world, const Room& room) {
  Contents contents;
  std::optional<ElementId> only;
  const auto count = [&](const Segment& s, Mask cells, bool is_part) {
    for (const Group& group : world.census(s, cells)) {
      const Element& element = world.materials.element(group.element);
      const Traits traits = world.materials.traits(group.element);
      const int number = std::popcount(group.cells);
      contents.breath += std::int64_t{number} * element.needs_air;
      contents.has_gas |= is_gas(world.materials.key(group.element));
      if (!is_part || (group.element != kEmpty && (traits & kDiffuses) == 0)) continue;
      if ((traits & kFeedsFire) != 0) contents.feeders += number;
      contents.is_mixture |= only.value_or(group.element) != group.element;
      only = group.element;
    }
  };
  for (const SegmentCells& run : room.cells) {
    const Segment& s = run.segment;
    count(s, run.cells, true);
    const Mask air = run.cells & world.air(s);
    const Mask warm =
        world.heat != nullptr ? air & world.kernels.other_than(world.heat + s.at, 0) : 0;
    contents.capacity += std::int64_t{std::popcount(air & ~warm)} * kGasUnit;
    for_each_cell(warm, [&](int x) {
      const Thermal& thermal = world.materials.thermal(element_of(world.planes.cells[s.at + x]));
      // In 16ths of a kelvin, which keeps the division within 32 bits.
      const int kelvins = (thermal.temperature(world.heat[s.at + x]) - kColdest) / 16;
      contents.capacity += -kColdest / 16 * kGasUnit / std::max(kelvins, 16);
    });
  }
  for (const auto& [element, cells] : room.space.surpluses) {
    if ((world.materials.traits(element) & kFeedsFire) != 0) contents.feeders += cells;
  }
  for (const auto& [s, cells] : room.under) {
    contents.liquid += std::popcount(cells);
    if (world.present.any(kNeedsAir | kExpands)) count(s, cells, false);
  }
  return contents;
}

void pump(const Strip& world, Room& room, std::int64_t capacity) {
  std::int64_t faces = 0;
  std::int64_t goals = 0;
  for (const auto& [s, cells] : room.cells) {
    for (const ElementId id : world.present.with(kPumps)) {
      for (const Point side : kSidesOfCell) {
        const int more = std::popcount(cells & world.of_element(s.at + world.index(side), id));
        faces += more;
        goals += std::int64_t{more} * *world.materials.element(id).pumps;
      }
    }
  }
  if (faces == 0) return;
  Space& space = room.space;
  const std::int64_t wanted = std::max<std::int64_t>(capacity * (goals / faces) / kAtmosphere, 1);
  // A real one slows as it nears its limit, which also keeps it from feeding every wave.
  const std::int64_t lack = (wanted - space.gas - space.vapour) / 16;
  const std::int64_t most = std::min(faces * kPumped, capacity / 256);
  ventilate(space, std::max<std::int64_t>(space.gas + std::clamp(lack, -most, most), 0));
  if (lack < 0) space.vapour -= std::min(space.vapour, std::min(-lack, most));
}

/// It holds what it would in the open, with the same share of oxygen.
void leak(Space& space, bool time_passes) {
  constexpr int kStepsToLeak = 32;
  const std::int64_t gas = std::int64_t{space.volume} * kGasUnit;
  if (gas != space.gas && space.gas > 0 && space.oxygen > 0) {
    space.oxygen = space.oxygen * kGasUnit / space.gas * space.volume;
  }
  space.gas = gas;
  if (time_passes) space.vapour -= (space.vapour + kStepsToLeak - 1) / kStepsToLeak;
}

int boiling_at(Pressure pressure) {
  constexpr std::int64_t kLnOfTwo = 693;
  const std::int64_t doublings = log2_of(std::max(pressure, 1)) - log2_of(kAtmosphere);
  const std::int64_t whole = kEntropyOfBoiling * kLogUnit;
  return static_cast<int>(kBoilingUnit * whole / (whole - doublings * kLnOfTwo));
}

int richness_of(const Space& space, int feeders) {
  const std::int64_t oxygen = space.oxygen + std::int64_t{feeders} * kGasUnit;
  // In thin air a flame goes by how much oxygen there is, and no longer by its share.
  const std::int64_t air =
      std::max(space.gas + space.vapour, std::int64_t{space.volume} * kGasUnit / 8);
  const std::int64_t richness = (oxygen * kFreshAir * 256 / kOxygenInAir + air / 2) / air;
  if (richness < kLeastRichness) return 0;
  const auto steps = static_cast<int>(std::min<std::int64_t>(richness, kRichestAir));
  return (steps + kRichnessStep / 2) / kRichnessStep * kRichnessStep;
}

}  // namespace

void apply_gas_law(const Strip& world, Room& room, bool time_passes) {
  Space& space = room.space;
  const Contents contents = contents_of(world, room);
  // What a scene begins with is sealed before it is heated. Later, hot gas has had time to expand.
  if (room.is_new && world.grid.clock.steps > 0) ventilate(space, contents.capacity);
  if (!contents.has_gas) space.vapour = 0;
  if (time_passes) {
    space.oxygen -= contents.breath;
    if (world.present.any(kPumps) && !space.leaks) pump(world, room, contents.capacity);
  }
  if (space.leaks) leak(space, time_passes);
  space.gas = std::clamp<std::int64_t>(space.gas, 0, kMostGas);
  space.vapour = std::min(space.vapour, kMostGas);
  space.oxygen = std::clamp(space.oxygen, -std::int64_t{contents.feeders} * kGasUnit, space.gas);

  // One cell of vapour is a great deal to a vessel that is all but full, so its liquid gives a
  // little.
  const std::int64_t give = std::int64_t{contents.liquid} * kGasUnit / 4;
  const auto pressure = static_cast<Pressure>(std::min<std::int64_t>(
      (space.leaks ? kAtmosphere : space.gas * kAtmosphere / contents.capacity) +
          space.vapour * kAtmosphere / (contents.capacity + give),
      kMostPressure));
  if (std::abs(pressure - space.pressure) >= std::max(kLeastChange, pressure / kLeastShare)) {
    space.pressure = pressure;
    space.stirred = INT16_MAX;
  }
  space.boiling = boiling_at(space.pressure);
  space.richness = richness_of(space, contents.feeders);

  const int side = std::min(std::max(space.area.width, space.area.height), 180);
  const int mixing = std::max(side * side, kShortestMixing);
  space.stirred = contents.is_mixture ? std::min(space.stirred, mixing) : mixing;
  if (time_passes && contents.is_mixture && space.stirred > 0) --space.stirred;
}

}  // namespace scree::detail
