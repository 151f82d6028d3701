// Rays, real circuits and machines. These act from afar, so they cannot go by what is awake: all of
// them are seen to in every step that the world takes, and it rests once none has anything to do.
#pragma once

#include <vector>

#include "rules/circuit/ohm.h"

namespace scree::detail::apparatus {

class Apparatus {
 public:
  /// `world` is a strip of all the columns. `seen` must be empty, and is left so.
  void step(Strip& world, const CellSet& seen);
  [[nodiscard]] std::size_t memory() const { return listed_.memory() + numbers_.bytes(); }
  [[nodiscard]] std::int64_t solves() const { return circuits_.solves; }

  // What the step leaves for other rules.
  std::vector<Point> crossings;
  rigid::Drives drives;

 private:
  void list_segments(const Strip& world, std::span<const Segment> awake);

  std::vector<Segment> segments_;
  CellSet listed_;
  Buffer numbers_;
  RealCircuits circuits_;
};

}  // namespace scree::detail::apparatus
