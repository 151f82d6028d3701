// Shares out the free cells of one row among the particles of the next, 64 at a time.
#pragma once

#include <bit>

#include "rules/strip.h"

namespace scree::detail {

class Openings {
 public:
  /// `open` says in which directions each particle could go, were it alone.
  explicit Openings(Fan open) : open_(open) {}

  /// Those of `cells` that still can, go straight.
  void go_straight(Mask cells) { take({.straight = cells & open_.straight}); }

  /// Those of `left` and `right` that still can, go that way. `coin` settles a race for one cell.
  void go_aside(Mask left, Mask right, Mask coin) {
    left &= open_.left;
    right &= open_.right;
    const Mask raced = left & right << 2;
    take({.left = left & ~(raced & coin), .right = right & ~((raced & ~coin) >> 2)});
  }

  /// All that still can go aside do so, trying the two sides in random order.
  void go_either_side(Mask coin) {
    while ((open_.left | open_.right) != 0) {
      const Mask left = open_.left & (coin | ~open_.right);
      coin = std::rotl(coin, 23);
      go_aside(left, ~left, coin);
    }
  }

  [[nodiscard]] const Fan& moves() const { return moves_; }

 private:
  void take(Fan taken) {
    const Mask gone = taken.all();
    open_.left &= ~(gone | taken.straight << 1 | taken.right << 2);
    open_.straight &= ~(gone | taken.left >> 1 | taken.right << 1);
    open_.right &= ~(gone | taken.straight >> 1 | taken.left >> 2);
    moves_.left |= taken.left;
    moves_.straight |= taken.straight;
    moves_.right |= taken.right;
  }

  Fan open_;
  Fan moves_;
};

/// Nothing slips between two fixed cells that touch at a corner. `fixed_ahead` is the row that the
/// particles of `here` are moving into.
inline void close_corners(const Strip& strip, const Segment& here, Mask fixed_ahead, Fan& open) {
  if (((open.left | open.right) & fixed_ahead) == 0) return;
  open.left &= ~(fixed_ahead & strip.kernels.of_key(strip.keys(here) - 1, kFixedKey));
  open.right &= ~(fixed_ahead & strip.kernels.of_key(strip.keys(here) + 1, kFixedKey));
}

}  // namespace scree::detail
