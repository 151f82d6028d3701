// Where a stream of grains begins: under a brush, a spout or the neck of a funnel.
#include <algorithm>
#include <cstdlib>

#include "rules/motion/flight.h"
#include "rules/motion/stream.h"

namespace scree::detail {
namespace {

/// The most that a grain gains in its first step.
constexpr Speed kJustStarted = 2;
/// A wake is looked for this many rows down, and has been falling for three steps or more.
constexpr int kWakeDepth = 4;
constexpr Speed kWakeSpeed = 2 * kJustStarted + 1;
/// Well short of two cells a step.
constexpr Speed kHeldSpeed = kSpeedUnit / 2;
/// In rows. Grains that topple down a pile never make so long a fall together.
constexpr std::size_t kShortestStream = 8;
constexpr std::size_t kJoiningRows = 2;

/// The falling grains that lie side by side in one row.
struct Run {
  int y;
  int left;
  int right;
};

bool pouring(const Strip& strip, Point at) {
  return strip.speeds[strip.index(at)] != 0 && pours(strip, at) &&
         (!in_flight(strip, at) || in_stream(strip, at));
}

/// The run above (-1) or below (1) another. Absent if nothing falls there, or too much.
std::optional<Run> next_run(const Strip& strip, const Run& last, int rows) {
  Run run{last.y + rows, last.left, last.right};
  while (run.left <= run.right && !pouring(strip, {run.left, run.y})) ++run.left;
  if (run.left > run.right) return std::nullopt;
  while (!pouring(strip, {run.right, run.y})) --run.right;
  const auto narrow = [&] { return run.right - run.left < kWidestStream; };
  while (narrow() && pouring(strip, {run.left - 1, run.y})) --run.left;
  while (narrow() && pouring(strip, {run.right + 1, run.y})) ++run.right;
  return narrow() ? std::optional(run) : std::nullopt;
}

template <typename Visit>
void for_each_loose(const Strip& strip, const Run& run, Visit visit) {
  for (Point at{run.left, run.y}; at.x <= run.right; ++at.x) {
    if (pouring(strip, at) && !in_flight(strip, at)) visit(at, strip.speeds[strip.index(at)]);
  }
}

}  // namespace

bool in_stream(const Strip& strip, Point at) {
  if (!in_flight(strip, at)) return false;
  const Point velocity = flight_velocity(strip, at);
  return std::abs(velocity.x) == 1 && velocity.y >= kSpeedUnit && pours(strip, at);
}

void find_sources(const Strip& strip, const Segment& here, Mask starting,
                  std::vector<Point>& sources) {
  if (here.y + kWakeDepth >= strip.grid.size().height) return;
  starting &= strip.kernels.at_least(strip.speeds + strip.shifted(here, kWakeDepth).at, kWakeSpeed);
  if (starting == 0) return;
  starting = strip.having(here, starting, kPours);
  for_each_cell(starting & ~(starting << 1), [&](int x) { sources.push_back(here.point(x)); });
}

Point source_above(const Strip& world, Point tip) {
  Run top{tip.y, tip.x - 1, tip.x + 1};
  while (const auto run = next_run(world, top, -1)) top = *run;
  return {top.left, top.y - 1};
}

void feed_stream(Strip& world, Point source) {
  std::vector<Run> runs;
  std::size_t held = 0;
  std::size_t neck = 0;
  bool joins = false;
  for (auto run = next_run(world, {source.y, source.x, source.x}, 1); run;
       run = next_run(world, *run, 1)) {
    Speed slowest = UINT8_MAX;
    for_each_loose(world, *run, [&](Point, Speed speed) { slowest = std::min(slowest, speed); });
    joins = slowest == UINT8_MAX;
    if (joins) break;
    runs.push_back(*run);
    const bool confined =
        !is_air(world.key({run->left - 1, run->y})) && !is_air(world.key({run->right + 1, run->y}));
    neck += confined ? 1 : 0;
    if (confined) held = std::max(held, runs.size());
    // A round brush would fill in whatever narrowed within its lower half.
    if (slowest <= kJustStarted)
      held = runs.size() + static_cast<std::size_t>(run->right - run->left) / 4;
  }
  const bool flows = joins || neck >= kWakeDepth || runs.size() >= held + kShortestStream;
  if (!flows || !world.grid.use(Plane::kDrift)) return;
  // Rows that joined all at once would have one speed, and fall as a lump.
  held = std::max(held + kJoiningRows, runs.size()) - kJoiningRows;
  for (std::size_t row = 0; row < runs.size(); ++row) {
    for_each_loose(world, runs[row], [&](Point at, Speed& speed) {
      // Grains that sped up within the source would leave it in slugs, with air between them.
      speed = std::min(speed, kHeldSpeed);
      if (row >= held) launch(world, at, {0, kSpeedUnit});
    });
  }
}

}  // namespace scree::detail
