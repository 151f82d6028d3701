// Current fills a net of conductors at once, however large, so this rule takes the whole world on
// one thread. Like a body of liquid, a net is looked at only if some of it is awake.
#pragma once

#include <vector>

#include "rules/flood.h"

namespace scree::detail {

class Circuits {
 public:
  /// `world` is a strip of all the columns. `seen` must be empty, and is left so.
  void update(Strip& world, const CellSet& seen);

 private:
  void survey(const Strip& world, const CellSet& seen, const Segment& start, Group seed);

  std::vector<SegmentCells> flooding_;
  std::vector<SegmentCells> pieces_;
  std::vector<SegmentCells> flips_;
};

}  // namespace scree::detail
