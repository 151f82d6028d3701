// What `scree bench` measures, as figures beside their targets.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "scree/scene.h"

namespace scree::bench {

struct Target {
  double bound = 0;
  bool ceiling = false;  ///< At most, rather than at least.
};

constexpr Target at_least(double bound) { return {bound, false}; }
constexpr Target at_most(double bound) { return {bound, true}; }

/// One of the times, in milliseconds, that a figure comes from.
struct Reading {
  std::string name;
  double ms = 0;
};

struct Figure {
  std::string name;
  double value = 0;
  std::string unit;
  std::optional<Target> target{};
  std::vector<Reading> readings{};
  std::string section{};  ///< The heading that it stands under.

  [[nodiscard]] bool met() const {
    return !target || (target->ceiling ? value <= target->bound : value >= target->bound);
  }
};

/// Is told of each figure as soon as it has been measured.
using Listener = std::function<void(const Figure&)>;

/// Measures every target of speed and memory. This takes minutes.
Status measure_targets(const Listener& listener);

/// What is left out is as in `Trial`, with the classic pack and the five common scenes.
struct Selection {
  std::vector<std::string> scenes{};
  Overrides overrides{};
  std::optional<int> steps{};
  Execution execution{};
  std::string pack_name = "classic";  ///< For the heading.
};

/// One table of the engine beside the reference.
Status measure_selection(const Selection& selection, const Listener& listener);

}  // namespace scree::bench
