// Grains that speed up each by itself draw apart. A stream of a powder that pours moves as one
// instead, and narrows as it stretches. Its grains are those in flight straight down.
#pragma once

#include <vector>

#include "rules/strip.h"

namespace scree::detail {

/// In cells. A wider fall is a curtain, whose edges could not close in fast enough.
inline constexpr int kWidestStream = 64;

[[nodiscard]] inline bool pours(const Strip& strip, Point at) {
  return (strip.materials.traits(strip.element(at)) & kPours) != 0;
}

[[nodiscard]] bool in_stream(const Strip& strip, Point at);

/// Adds a cell of each run of `starting` that sets off in the wake of earlier grains.
void find_sources(const Strip& strip, const Segment& here, Mask starting,
                  std::vector<Point>& sources);

/// The cell above the highest of the grains that follow a stream whose top was at `tip`.
[[nodiscard]] Point source_above(const Strip& world, Point tip);

/// Follows the grains down from a source. Those that are clear of it join a stream.
void feed_stream(Strip& world, Point source);

/// Moves every stream by a step. `grains` are all that are in one, by row and then by column.
/// Returns where the top of each was.
std::vector<Point> pour(Strip& world, const std::vector<Point>& grains);

}  // namespace scree::detail
