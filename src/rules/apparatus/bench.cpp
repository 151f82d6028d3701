#include "rules/apparatus/bench.h"

#include "grid/state.h"

namespace scree::detail::apparatus {

void Bench::warm(Point at, std::int64_t heat) const {
  if (world.heat == nullptr || heat == 0) return;
  Energy& own = world.heat[world.index(at)];
  own = bounded_energy(own + heat);
  world.mark_changed(at, kWarmth | kChemistry);
}

void Bench::set_reading(Point at, int reading) const {
  Gauge& own = grid.plane<Gauge>(Plane::kReading)[world.index(at)];
  if (std::exchange(own, static_cast<Gauge>(reading)) != reading)
    world.mark_changed(at, kChemistry);
}

int Bench::due(int a_second) const {
  const auto step = static_cast<int>(grid.clock.steps % kStepsPerSecond);
  return (step + 1) * a_second / kStepsPerSecond - step * a_second / kStepsPerSecond;
}

bool Bench::touches_current(Point at) const {
  return std::any_of(kSidesOfCell.begin(), kSidesOfCell.end(), [&](Point side) {
    const Point other = at + side;
    const Traits kind = traits(other);
    if ((kind & (kConducts | kGates)) == 0) return (kind & kSupplies) != 0;
    const auto& gate = element(other).gate;
    return is_charged(world.planes.cells[world.index(other)]) &&
           (!gate || faced(gate->toward, grid.facing(other)) == side * -1);
  });
}

std::optional<Point> Bench::room_near(Point at) const {
  constexpr std::size_t kMostSearched = 4096;
  std::vector<Point> waiting{at};
  std::vector<Point> searched;
  std::optional<Point> room;
  while (!waiting.empty() && !room && searched.size() < kMostSearched) {
    const Point next = waiting.back();
    waiting.pop_back();
    if (is_air(key(next))) room = next;
    if (!falls(key(next)) || seen.contains(world, next)) continue;
    seen[world.segment_at(next)] |= bit(Strip::cell_of(next));
    searched.push_back(next);
    for (const Point side : {Point{0, 1}, {-1, 0}, {1, 0}, {0, -1}}) waiting.push_back(next + side);
  }
  for (const Point each : searched) seen[world.segment_at(each)] = 0;
  return room;
}

}  // namespace scree::detail::apparatus
