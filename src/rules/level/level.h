// Liquids find their level. Unlike the other rules this one has no bounded reach, so it takes the
// whole world on one thread.
#pragma once

#include <vector>

#include "rules/level/body.h"

namespace scree::detail {

class Leveller {
 public:
  /// False if memory has run out.
  [[nodiscard]] bool reserve(const Grid& grid);
  [[nodiscard]] std::size_t memory() const { return body_.memory(); }

  /// `world` is a strip of all the columns. `seen` must be empty, and is left so.
  void level(Strip& world, const CellSet& seen);

 private:
  void plan_bodies_in(Strip& world, const CellSet& seen, SegmentCells piece);
  void plan_body(Strip& world, const CellSet& seen, const Segment& start, int cell);

  CellSet body_;
  std::vector<Segment> segments_seen_;
  std::vector<SegmentCells> pieces_;
  std::vector<SegmentCells> flooding_;
  std::vector<SegmentCells> beneath_;
  std::vector<Transfer> transfers_;
};

}  // namespace scree::detail
