// A powder with wall friction is in flight for as long as it runs along a surface.
#pragma once

#include <optional>
#include <vector>

#include "rules/motion/arc.h"

namespace scree::detail {

/// A grain that has begun to run down a fixed slope.
struct Runner {
  Point at;
  Point velocity;
  std::optional<Point> toe;  ///< Where it lay, if it has slipped from the foot of a heap.
};

[[nodiscard]] inline bool rolls(const Strip& strip, Point at) {
  return (strip.materials.traits(strip.element(at)) & kRolls) != 0;
}

/// Absent unless the cell holds a grain that is running down to one side.
[[nodiscard]] std::optional<Point> running_velocity(const Strip& strip, Point at);

/// Orders grains in flight so that each makes room for the one behind it, and a layer moves whole.
void put_leaders_first(const Strip& strip, std::vector<Point>& grains);

/// Takes the grain at the start of `arc` along its way for a step, turning `velocity` along
/// whatever it meets. False if it stops.
bool roll(Strip& strip, Arc& arc, Point& velocity, int rounding);

/// Adds those of `landed` that glance off a slope, or off a grain that runs down one, and returns
/// them. They must still have their speeds.
Mask glance(Strip& strip, const Segment& here, Mask landed, std::vector<Runner>& runners);

/// Adds those of `toppling` that are about to go down a slope. `fixed_below` is the next row's.
void slip(const Strip& strip, const Segment& here, Fan toppling, Mask fixed_below,
          std::vector<Runner>& runners);

/// Sets a grain running if it has just been left on a slope that is too steep for it.
void slip_at(Strip& world, Point at);

/// Puts a runner in flight with all that rests on it, or leant on it.
void start_running(Strip& world, const Runner& runner);

/// Still grains on a slope that is too steep for them go with the runners beside them. Else one
/// column would dam a whole slide.
void give_way(const Strip& strip, const Segment& here, Mask still, std::vector<Runner>& runners);

}  // namespace scree::detail
