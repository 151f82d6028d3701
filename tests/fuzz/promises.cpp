#include "fuzz/promises.h"

#include <cstdio>
#include <cstdlib>

#include "rules/step.h"
#include "scree/save.h"

namespace scree::fuzz {

void require(bool holds, const char* promise) {
  if (holds) return;
  std::fprintf(stderr, "broken promise: %s\n", promise);
  std::abort();
}

void check_error(const Error& error) {
  require(!error.message.empty(), "an error names its cause");
  for (const char c : error.message) {
    require(static_cast<unsigned char>(c) >= ' ', "an error holds no control character");
  }
}

void check_world(World& world) {
  world.set_execution({.threads = 1});
  world.step(2);
  Result<Scene> again = open_scene(scree::save(world));
  require(again && again->world.hash() == world.hash(), "a world survives being saved");
  world.step(2);
  detail::Stepper scalar;
  for (int step = 0; step < 2; ++step) scalar.step(again->world.grid(), {.sleep = false});
  require(again->world.hash() == world.hash(), "a saved world goes on alike");
}

}  // namespace scree::fuzz
