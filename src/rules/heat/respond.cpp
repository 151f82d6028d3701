// What its temperature does to a cell.
#include <cstdlib>

#include "rules/chemistry/transmute.h"
#include "rules/gas/oxygen.h"
#include "rules/heat/heat.h"
#include "rules/prefetch.h"

namespace scree::detail {
namespace {

/// How far past freezing a drop may cool while it waits to land.
constexpr Temperature kSupercooling = 1000 * kDegree;
/// The `Energy` a step that a gas loses to the open air for each unit of `Temperature`. It is less
/// than any heat capacity, so nothing overshoots.
constexpr int kMixing = 5;
constexpr Energy kEnergyForLift = kJoule / 10;
/// From one row of a node in a step, so that a flame is not a gale.
constexpr int kMostLift = 150;
/// What the air takes from a surface at about 70 °C. Anything cooler raises no wind.
constexpr Energy kLeastLift = kJoule / 2;

void hold_at(Strip& strip, const Segment& here, Mask cells, Energy energy) {
  if (cells != 0) cells &= strip.kernels.other_than(strip.heat + here.at, energy);
  if (cells == 0) return;
  strip.kernels.set_energy(strip.heat + here.at, cells, energy);
  note_warming(strip, here, cells);
}

/// Returns the cells of the group that are still what they were.
Mask transform(Strip& strip, const Segment& here, Group group, const Thermal& thermal,
               Mask outdoors) {
  const Element& element = strip.materials.element(group.element);
  Energy* const heat = strip.heat + here.at;
  if (element.ignites_at && *element.ignites_at <= thermal.hottest) {
    const Mask hot = strip.kernels.more_than(heat, thermal.energy(*element.ignites_at) - 1);
    for_each_cell(group.cells & hot, [&](int x) {
      if (is_smothered(strip, here.point(x))) return strip.stay_awake(here);
      catch_fire(strip, here.point(x));
      group.cells &= ~bit(x);
    });
  }
  const Element& pure = phases_of(strip, group.element);
  const Mask molten = pure.when_hot ? strip.kernels.more_than(heat, thermal.most_energy) : 0;
  const Mask frozen = pure.when_cold ? ~strip.kernels.more_than(heat, thermal.least_energy - 1) : 0;
  for_each_cell(group.cells & molten,
                [&](int x) { change_phase(strip, here.point(x), Toward::kHot); });
  for_each_cell(group.cells & frozen, [&](int x) {
    if (heat[x] > thermal.least_energy - thermal.energy(kSupercooling) &&
        would_set_in_mid_air(strip, here.point(x), pure.when_cold->into)) {
      // The open air keeps no books, so there a drop need not get any colder.
      if (has(outdoors, x) && heat[x] != thermal.least_energy - 1) {
        heat[x] = thermal.least_energy - 1;
        note_warming(strip, here, bit(x));
      }
      return;
    }
    change_phase(strip, here.point(x), Toward::kCold);
  });
  return group.cells & ~(frozen | molten);
}

/// A slanted wall may run through a node, whose air is then that on the side of its middle.
bool reaches_middle(const Strip& strip, Point from, Point node) {
  const Point corner{node.x * kAirScale + 1, node.y * kAirScale + 1};
  const Point middle{std::clamp(from.x, corner.x, corner.x + 1),
                     std::clamp(from.y, corner.y, corner.y + 1)};
  const auto toward = [](int place, int goal) { return place + (goal > place ? 1 : -1); };
  while (from != middle && strip.key(from) != kFixedKey) {
    from = from.y != middle.y ? Point{from.x, toward(from.y, middle.y)}
                              : Point{toward(from.x, middle.x), from.y};
  }
  return strip.key(from) != kFixedKey;
}

/// The heat that the open air takes away makes it rise.
void lift_air(Strip& strip, const Segment& here, Mask open_air) {
  // A node's rows take turns, each for all.
  if ((here.y + strip.grid.clock.steps) % kAirScale != 0) return;
  const Energy* const heat = strip.heat + here.at;
  const Energy ambient = strip.materials.thermal(kEmpty).energy(strip.grid.ambient());
  // Just above a surface, the node that a cell lies in may be shut.
  const int y = std::max(here.y - kAirScale / 2, 0);
  for (Mask warm = open_air & strip.kernels.more_than(heat, ambient + kLeastLift); warm != 0;) {
    const int first = first_of(warm) / kAirScale * kAirScale;
    const Mask node = warm & span_of(first, first + kAirScale - 1);
    int lift = 0;
    for_each_cell(node, [&](int x) { lift += (heat[x] - ambient) / kEnergyForLift; });
    const Point place = Air::node_of({here.point(first).x, y});
    if (reaches_middle(strip, here.point(first_of(node)), place))
      strip.grid.air().warm(place, std::min(lift, kMostLift) * kAirScale);
    warm &= ~node;
  }
}

/// A gas mixes with the open air, and so comes to its temperature faster than by conduction.
void air_out(Strip& strip, const Segment& here, Group group, Mask outdoors) {
  const Thermal& thermal = strip.materials.thermal(group.element);
  const Temperature ambient = strip.grid.ambient();
  const Energy level = thermal.energy(ambient);
  Mask cells = group.cells & outdoors & strip.kernels.other_than(strip.heat + here.at, level);
  if (cells == 0) return;
  const auto empty = [&](int rows) { return strip.empty(strip.shifted(here, rows)); };
  if (here.y > 0) cells &= empty(-1) | empty(1);
  for_each_cell(cells, [&](int x) {
    Energy& energy = strip.heat[here.at + x];
    const Temperature temperature = thermal.temperature(energy);
    const bool all_but_level = std::abs(energy - level) < thermal.energy(kDegree);
    energy = all_but_level ? level : energy - (temperature - ambient) * kMixing;
  });
  note_warming(strip, here, cells);
}

void respond_in(Strip& strip, const Segment& here, Mask outdoors) {
  prefetch(strip.heat, coming(strip, here));
  prefetch(strip.planes.keys, coming(strip, here));
  if (untouched_by_heat(strip, here)) return;
  prefetch(strip.planes.cells, coming(strip, here));
  outdoors &= ~sealed(strip, here);
  const Mask open_air = strip.empty(here) & outdoors;
  if (open_air != 0 && strip.grid.air()) lift_air(strip, here, open_air);
  hold_at(strip, here, open_air, strip.materials.thermal(kEmpty).energy(strip.grid.ambient()));
  for (const Group& group : strip.census(here, strip.inside(here) & ~open_air)) {
    const Traits traits = strip.materials.traits(group.element);
    if ((traits & kHoldsTemperature) != 0) {
      const Temperature own = strip.materials.element(group.element).temperature.value_or(0);
      hold_at(strip, here, group.cells, strip.materials.thermal(group.element).energy(own));
      continue;
    }
    for_each_thermal(strip, here, group, [&](Group part, const Thermal& thermal) {
      if ((traits & kFollowsPressure) != 0 && is_liquid(strip.materials.key(part.element)))
        flash(strip, here, part, thermal);
      part.cells = transform(strip, here, part, thermal, outdoors);
      if ((traits & (kDiffuses | kRises)) != 0) air_out(strip, here, part, outdoors);
      // A gas that rises by itself needs no help.
      if (yields(strip.materials.key(part.element)) && (traits & kRises) == 0) {
        convect(strip, here, part, thermal);
      }
    });
  }
}

}  // namespace

void respond_to_heat(Strip& strip, const Outdoors& outdoors) {
  strip.for_each_row([&](int y) {
    strip.for_each_segment(y, [&](const Segment& s) { respond_in(strip, s, outdoors.in(s)); });
  });
}

}  // namespace scree::detail
