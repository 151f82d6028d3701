// What the strips find out about grains, to be acted on by one thread once they are done. A stream
// may be wider than a rule's reach, and a strip cannot bring the plane of drift into use.
#pragma once

#include <mutex>
#include <vector>

#include "rules/motion/roll.h"

namespace scree::detail {

/// The grains that are to be put in flight.
struct Departures {
  std::vector<Runner> runners;
  std::vector<Point> sources;  ///< Of streams.
};

class Grains {
 public:
  // Safe on any thread.
  void add(const std::vector<Point>& streaming);
  void add(const Departures& departures);

  [[nodiscard]] bool any_streaming() const { return !streaming_.empty(); }
  [[nodiscard]] bool any_departing() const {
    return !departures_.runners.empty() || !departures_.sources.empty() || !tips_.empty();
  }

  // `world` is a strip of all the columns.
  void pour(Strip& world);
  void depart(Strip& world);

 private:
  std::mutex mutex_;
  std::vector<Point> streaming_;
  std::vector<Point> tips_;
  Departures departures_;
};

}  // namespace scree::detail
