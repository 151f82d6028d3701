// Current fills a net of conductors at once, however large, so this rule takes the whole world on
// one thread. Like a body of liquid, a net is looked at only if some of it is awake.
#pragma once

#include <span>
#include <vector>

#include "rules/flood.h"

namespace scree::detail {

class Circuits {
 public:
  /// `world` is a strip of all the columns. `seen` must be empty, and is left so. Nets that touch
  /// `crossings` are always looked at, since a change at the far side of one wakes nothing here.
  void update(Strip& world, const CellSet& seen, std::span<const Point> crossings);

 private:
  void survey(Strip& world, const CellSet& seen, const Segment& start, Group seed);

  /// Has the flood go on beyond crossings. Returns whether there is a source there.
  bool cross(const Strip& world, const SegmentCells& run);

  std::vector<SegmentCells> flooding_;
  std::vector<SegmentCells> pieces_;
  std::vector<SegmentCells> flips_;
};

}  // namespace scree::detail
