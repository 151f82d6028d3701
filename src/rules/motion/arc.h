// The way that a thrown particle takes through the grid in one step.
#pragma once

#include "rules/strip.h"

namespace scree::detail {

/// It goes a cell at a time, and never by a corner, so no wall is too thin.
class Arc {
 public:
  Arc(const Strip& strip, Point from) : strip_(&strip), at_(from), room_(from) {}

  /// False if something is in the way.
  bool go(Point step) {
    const Point next{at_.x + step.x, at_.y + step.y};
    const CellKey key = strip_->key(next);
    // Moving things pass through each other: some have yet to move, and one would stop them all.
    const bool moving = strip_->speeds[strip_->index(next)] != 0;
    if (!moving && !is_air(key)) return false;
    at_ = next;
    if (key == kEmptyKey || (!moving && !strip_->was_pushed(next))) room_ = next;
    return true;
  }

  /// The last cell that it came to.
  [[nodiscard]] Point reached() const { return at_; }
  /// The last cell on the way that had room for it.
  [[nodiscard]] Point room() const { return room_; }
  [[nodiscard]] bool ends_in_room() const { return at_ == room_; }

 private:
  const Strip* strip_;
  Point at_;
  Point room_;
};

}  // namespace scree::detail
