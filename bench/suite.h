// What the measurements of one run share, and the measurements themselves.
#pragma once

#include <array>
#include <map>
#include <string>
#include <utility>

#include "bench/bench.h"
#include "bench/report.h"

namespace scree::bench {

/// The scenes that the reference can run too.
inline constexpr std::array kCommonScenes{"sand-rain", "dam-break", "mix", "forest-fire",
                                          "settled"};

class Suite {
 public:
  Suite(Pack classic_pack, Pack standard_pack, Listener listener)
      : classic(std::move(classic_pack)),
        standard(std::move(standard_pack)),
        listener_(std::move(listener)) {}

  const Pack classic;
  const Pack standard;

  void begin(std::string section) { section_ = std::move(section); }
  void report(Figure figure) const;

  /// The reference's mean step. Each scene is timed once at each size.
  Result<double> reference_ms(const Trial& trial);

 private:
  Listener listener_;
  std::string section_;
  std::map<std::string, double> reference_ms_;
};

std::string size_text(Size size);
std::string heading(const std::string& pack_name, const Trial& trial);

/// The mean time of `advance` on each world. They take turns, so that both meet the same noise.
template <typename Advance>
std::pair<double, double> time_in_turns(World& first, World& second, int steps, Advance advance) {
  constexpr int kTurn = 10;
  const auto turn = [&](World& world) {
    return milliseconds([&] {
      for (int i = 0; i < kTurn; ++i) advance(world);
    });
  };
  std::pair<double, double> ms;
  for (int done = 0; done < steps; done += kTurn) {
    ms.first += turn(first) / steps;
    ms.second += turn(second) / steps;
  }
  return ms;
}

inline constexpr Size kYard{640, 360};

/// On one thread.
inline Result<World> empty_world(const Pack& pack, Size size) {
  Result<World> world = World::create(pack, {.size = size});
  if (world) world->set_execution({.threads = 1});
  return world;
}

template <typename Advance>
Status report_beside_dam(Suite& suite, const std::string& name, std::optional<double> most,
                         int steps, Advance advance) {
  const Result<double> reference = suite.reference_ms({"dam-break", suite.standard, kYard});
  if (!reference) return reference.error();
  const double ms = milliseconds([&] {
                      for (int step = 0; step < steps; ++step) advance(step);
                    }) /
                    steps;
  suite.report({name,
                ms / *reference,
                "x",
                most ? std::optional(at_most(*most)) : std::nullopt,
                {{"step", ms}, {"reference", *reference}}});
  return Done{};
}

inline void begin_yard(Suite& suite) {
  suite.begin("standard, " + size_text(kYard) +
              ", 1 thread, against a step of the reference's dam-break");
}

// speed.cpp: steps beside the reference's.
/// Reports how many times faster the engine is, or just its time if the reference cannot compete.
Result<Timing> compare(Suite& suite, const Trial& trial, std::optional<Target> target);
/// Reports a step in steps of the reference's dam-break, for what the reference cannot do.
Status measure_beside_dam(Suite& suite, const Trial& trial, std::optional<Target> target);
Status measure_classic(Suite& suite);
Status measure_standard(Suite& suite);
Status measure_busy_scenes(Suite& suite);
Status measure_threads(Suite& suite);

// flow.cpp
Status measure_flow(Suite& suite);

// solids.cpp
Status measure_solids(Suite& suite);

// gases.cpp: sealed spaces and solutions.
Status measure_gases(Suite& suite);

// apparatus.cpp
Status measure_apparatus(Suite& suite);

// life.cpp
Status measure_life(Suite& suite);

// scale.cpp: what must not grow with the world or the pack.
Status measure_absent_elements(Suite& suite);
Status measure_stream(Suite& suite);
Status measure_memory(Suite& suite);

// upkeep.cpp: what a game does beside stepping.
Status measure_drawing(Suite& suite);
Status measure_saving(Suite& suite);

// history.cpp
Status measure_history(Suite& suite);

// instruments.cpp
Status measure_instruments(Suite& suite);

}  // namespace scree::bench
