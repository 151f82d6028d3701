// A surface is a staircase of cells. Its slope is the mean direction of the sides that are near.
#pragma once

#include <optional>

#include "rules/strip.h"

namespace scree::detail {

/// In 16ths of a cell a step. A grain that is any slower along a surface stops, unless that is too
/// steep.
inline constexpr int kSlowestRoll = 4;

class Slope {
 public:
  /// What a surface is made of.
  enum class Ground : std::uint8_t { kFixed, kFixedOrHeaped };

  /// Of the surface that lies one step `into` from `at`.
  Slope(const Strip& strip, Point at, Point into, Ground ground);

  /// For a floor: the side, 1 or -1, to which it falls by more than `degrees`. Otherwise 0, as
  /// also at the edge of a level ledge or the top of a post.
  [[nodiscard]] int downhill(int degrees) const;
  /// A velocity of that speed toward the side that is downhill.
  [[nodiscard]] Point along(int side, int speed) const;
  /// The part of a velocity that goes into the surface.
  [[nodiscard]] int closing_speed(Point velocity) const;
  /// What is left of a velocity after an inelastic hit with Coulomb friction, rounded by `roll`.
  /// Absent if the grain stops.
  [[nodiscard]] std::optional<Point> deflect(Point velocity, int degrees, int top_speed,
                                             std::uint64_t roll) const;

 private:
  // Each runs with the ground on its right hand: to the right, along a floor.
  Point before_;
  Point after_;
  Point tangent_;  ///< Of length `kOne`.
};

}  // namespace scree::detail
