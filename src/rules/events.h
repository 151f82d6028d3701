// Gathers the events of steps.
#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "scree/events.h"

namespace scree::detail {

/// Keeps a fair sample of each kind: the events whose place and step hash lowest. That owes nothing
/// to the order in which they come, so it is the same for any threads and vectors.
class EventCollector {
 public:
  void add(const Event& event);
  /// Moves all that `other` has to here.
  void merge(EventCollector& other);
  /// Leaves it empty.
  [[nodiscard]] Events take();

 private:
  struct Ranked {
    std::uint64_t rank;
    Event event;

    bool operator<(const Ranked& other) const;
  };
  struct Sample {
    EventTotal total;
    std::vector<Ranked> heap;  ///< The first is the next to be dropped.

    void offer(const Ranked& ranked);
    void clear() {
      total = {};
      heap.clear();
    }
  };

  std::array<Sample, kEventKinds> samples_;
};

}  // namespace scree::detail
