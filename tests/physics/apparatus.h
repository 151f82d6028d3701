// What the experiments on the standard pack are built from.
#pragma once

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
