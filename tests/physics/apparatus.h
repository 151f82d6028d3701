// What the experiments on the standard pack are built from.
#pragma once

#include "grid/grid.h"
#include "pack/tables.h"
#include "scree/scene.h"
#include "support/survey.h"

namespace scree::test {

/// In cells a step, each step.
inline constexpr double kGravity = 3.0 / 32;

inline World room(Size size, std::uint64_t seed = 1) {
  return empty_world(size, {standard(), seed});
}

/// A room lined with wall, so that no heat leaves it.
inline World flask(Size size, std::uint64_t seed = 1) {
  World world = room(size, seed);
  fill(world, kEverywhere, "wall");
  fill(world, {1, 1, size.width - 2, size.height - 2}, "empty");
  return world;
}

inline void warm(World& world, Rect area, double celsius) {
  for (int y = area.y; y < area.bottom(); ++y) {
    for (int x = area.x; x < area.right(); ++x) world.set_temperature({x, y}, celsius);
  }
}

/// Closed all round.
inline void vessel(World& world, Rect outside, const std::string& id, int thickness = 2) {
  fill(world, outside, id);
  fill(world, detail::grown(outside, -thickness), "empty");
}

/// In cells' worth.
inline double amount_of(const World& world, const std::vector<Dissolved>& solutes,
                        const std::string& id) {
  const auto is_it = [&](const Dissolved& solute) { return solute.of == id_of(world.pack(), id); };
  const auto found = std::find_if(solutes.begin(), solutes.end(), is_it);
  return found != solutes.end() ? found->cells : 0;
}
inline double dissolved(const World& world, const std::string& id) {
  return amount_of(world, world.dissolved(), id);
}
inline double dissolved(const World& world, const std::string& id, Point at) {
  return amount_of(world, world.dissolved_at(at), id);
}

/// Water with so much in each cell.
inline void solution(World& world, Rect area, const std::string& id, double cells,
                     double celsius = 20) {
  fill(world, area, "water");
  for_each_cell_of(world, "water", area, [&](Point at) {
    world.set_dissolved(at, id_of(world.pack(), id), cells);
    world.set_temperature(at, celsius);
  });
}

inline World scene(const std::string& name) {
  World world = value_of(built_in_scene(name)).world;
  world.set_execution({.threads = 1});
  return world;
}

inline Paint at(double celsius) { return {.temperature = celsius}; }

inline const detail::Element& properties(const std::string& id) {
  return standard().tables().elements[id_of(standard(), id)];
}

/// Steps until there is some of an element, and says whether that came within `most` steps.
inline bool appears(World& world, const std::string& id, int most) {
  const ElementId element = id_of(world.pack(), id);
  return step_until(world, most, [&] { return world.counts()[element] > 0; });
}

inline bool runs_out(World& world, const std::string& id, int most) {
  const ElementId element = id_of(world.pack(), id);
  return step_until(world, most, [&] { return world.counts()[element] == 0; });
}

}  // namespace scree::test
