#include "bench/bench.h"

#include <algorithm>
#include <limits>
#include <vector>

#include "reference/reference.h"
#include "scree/scene.h"

namespace scree::bench {
namespace {

template <typename Simulation>
Timing time_steps(Simulation& simulation, int steps) {
  Timing timing;
  for (int i = 0; i < steps; ++i) {
    const double ms = milliseconds([&] { simulation.step(); });
    timing.mean_ms += ms / steps;
    timing.worst_ms = std::max(timing.worst_ms, ms);
  }
  return timing;
}

}  // namespace

Result<World> set_up(const Trial& trial) {
  Result<Scene> scene = built_in_scene(trial.scene, {.pack = trial.pack,
                                                     .size = trial.size,
                                                     .seed = trial.seed,
                                                     .liquids = trial.liquids,
                                                     .solids = trial.solids});
  if (!scene) return scene.error();
  scene->world.set_execution(trial.execution);
  return std::move(scene->world);
}

Result<Timing> time_engine(const Trial& trial) {
  Result<World> world = set_up(trial);
  if (!world) return world.error();
  return time_steps(*world, trial.steps);
}

Result<double> time_drawing(const Trial& trial, const View& view) {
  Result<World> world = set_up(trial);
  if (!world) return world.error();
  Renderer renderer;
  Image image;
  double ms = 0;
  for (int i = 0; i < trial.steps; ++i) {
    world->step();
    ms += milliseconds([&] { renderer.draw(*world, view, image); }) / trial.steps;
  }
  return ms;
}

Result<Timing> time_reference(const Trial& trial) {
  const Result<Pack> classic = Pack::load("classic");
  if (!classic) return classic.error();
  const Result<World> world = set_up({trial.scene, *classic, trial.size, trial.seed});
  if (!world) return world.error();
  reference::Sandbox sandbox(*world);
  return time_steps(sandbox, trial.steps);
}

double time_memory_pass(const World& world) {
  std::vector<std::uint32_t> words(world.memory() / sizeof(std::uint32_t), 1);
  // The compiler cannot see through this, and so cannot drop or merge the passes.
  std::uint32_t* volatile const start = words.data();
  double best = std::numeric_limits<double>::max();
  for (int pass = 0; pass < 10; ++pass) {
    best = std::min(best, milliseconds([&] {
                      std::uint32_t* const word = start;
                      for (std::size_t i = 0; i < words.size(); ++i) ++word[i];
                    }));
  }
  return best;
}

}  // namespace scree::bench
