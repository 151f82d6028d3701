#include "rules/motion/grains.h"

#include <algorithm>
#include <utility>

#include "base/sort.h"
#include "rules/motion/flight.h"
#include "rules/motion/stream.h"

namespace scree::detail {
namespace {

/// Any more are no stream but a collapse, which the plain rules do for a tenth of the cost.
std::size_t most_streaming(Size world) { return 4096 + world.width * world.height / 128; }

template <typename T>
void append(std::vector<T>& list, const std::vector<T>& more) {
  list.insert(list.end(), more.begin(), more.end());
}

/// The order in which the strips finished must not matter.
bool reads_before(Point a, Point b) { return std::pair(a.y, a.x) < std::pair(b.y, b.x); }

}  // namespace

void Grains::add(const std::vector<Point>& streaming) {
  const std::scoped_lock lock(mutex_);
  append(streaming_, streaming);
}

void Grains::add(const Departures& departures) {
  const std::scoped_lock lock(mutex_);
  append(departures_.runners, departures.runners);
  append(departures_.sources, departures.sources);
}

void Grains::pour(Strip& world) {
  if (streaming_.size() > most_streaming(world.grid.size())) {
    for (const Point at : streaming_) {
      if (in_stream(world, at)) come_down(world, at, flight_velocity(world, at).y - kSpeedUnit);
      world.mark_changed(at);
    }
    return;
  }
  sort_all(streaming_, reads_before);
  // Another grain may have knocked one out of its stream since it was found.
  std::erase_if(streaming_, [&](Point at) {
    if (in_stream(world, at)) return false;
    arrive(world, at, at);
    return true;
  });
  tips_ = detail::pour(world, streaming_);
}

void Grains::depart(Strip& world) {
  auto& [runners, sources] = departures_;
  sort_all(runners, [](const Runner& a, const Runner& b) { return reads_before(b.at, a.at); });
  for (const Runner& runner : runners) start_running(world, runner);
  if (streaming_.size() > most_streaming(world.grid.size())) return;
  for (const Point tip : tips_) sources.push_back(source_above(world, tip));
  sort_all(sources, reads_before);
  for (const Point source : sources) feed_stream(world, source);
}

}  // namespace scree::detail
