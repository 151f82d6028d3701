// Times the engine and the reference on a built-in scene, natively or in a browser.
#pragma once

#include <chrono>
#include <cstdint>
#include <optional>
#include <string>

#include "scree/render.h"

namespace scree::bench {

struct Trial {
  std::string scene;
  Pack pack;
  Size size{1920, 1080};
  std::uint64_t seed = 1;
  int steps = 300;
  Execution execution{.threads = 1};
  std::optional<Liquids> liquids{};
  std::optional<Solids> solids{};
};

/// Of one step, by the clock on the wall.
struct Timing {
  double mean_ms = 0;
  double worst_ms = 0;
};

/// The trial's world before its first step.
Result<World> set_up(const Trial& trial);

Result<Timing> time_engine(const Trial& trial);

/// The mean milliseconds to bring a picture up to date after a step.
Result<double> time_drawing(const Trial& trial, const View& view);

/// Always with the classic pack, so it fails on a scene that needs another.
Result<Timing> time_reference(const Trial& trial);

/// Reading and writing once as many bytes as a world holds: the limit for a step that moves it all.
double time_memory_pass(const World& world);

template <typename Work>
double milliseconds(Work work) {
  const auto start = std::chrono::steady_clock::now();
  work();
  return std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start)
      .count();
}

}  // namespace scree::bench
