// Which patches of a world flow. Liquid in the others is still: it is a wall to the flow, and is
// left to the rules that need no momentum.
#pragma once

#include "rules/strip.h"

namespace scree::detail {

/// The `Unrest` of a patch that has just been disturbed, or in which things move.
inline constexpr Unrest kLively = 72;
/// From here down a patch is settling: it still flows, but the rules of still liquid have a hand
/// too.
inline constexpr Unrest kSettling = 24;

inline constexpr int kPatchesInSegment = kSegmentWidth / kPatchSide;

constexpr Mask cells_of_patch(int number) {
  return span_of(0, kPatchSide - 1) << (number * kPatchSide);
}

/// The whole patches of a segment in which any of `cells` lie.
constexpr Mask whole_patches(Mask cells) {
  Mask whole = 0;
  for (int i = 0; i < kPatchesInSegment; ++i) {
    whole |= (cells & cells_of_patch(i)) != 0 ? cells_of_patch(i) : 0;
  }
  return whole;
}

class Patches {
 public:
  explicit Patches(const Grid& grid)
      : unrest_(grid.liquids_flow() ? grid.plane<Unrest>(Plane::kUnrest) : nullptr),
        stride_(grid.stride() / kPatchSide),
        size_(info_of(Plane::kUnrest).size_in(grid.size())) {}

  /// False in a world in which nothing has ever flowed.
  explicit operator bool() const { return unrest_ != nullptr; }
  [[nodiscard]] Size size() const { return size_; }
  [[nodiscard]] bool contains(Point patch) const {
    return Rect{0, 0, size_.width, size_.height}.contains(patch);
  }
  [[nodiscard]] static Point patch_of(Point cell) {
    return {cell.x / kPatchSide, cell.y / kPatchSide};
  }
  Unrest& operator[](Point patch) const { return unrest_[patch.y * stride_ + patch.x]; }

  /// The cells of a segment within the world whose patch has more unrest than this.
  [[nodiscard]] Mask above(const Segment& s, Unrest unrest) const {
    const Unrest* const first = &(*this)[patch_of(s.point(0))];
    Mask cells = 0;
    for (int i = 0; i < kPatchesInSegment; ++i) cells |= first[i] > unrest ? cells_of_patch(i) : 0;
    return cells;
  }
  [[nodiscard]] Mask flowing(const Segment& s) const { return above(s, 0); }
  [[nodiscard]] Mask lively(const Segment& s) const { return above(s, kSettling); }

  /// Gives the patches of some cells at least this much unrest.
  void stir(Strip& strip, const Segment& s, Mask cells, Unrest unrest) const {
    cells &= ~above(s, unrest - 1);
    if (cells == 0) return;
    for (int i = 0; i < kPatchesInSegment; ++i) {
      if ((cells & cells_of_patch(i)) != 0) (*this)[patch_of(s.point(i * kPatchSide))] = unrest;
    }
    strip.touch(s);
  }

 private:
  Unrest* unrest_;
  Index stride_;
  Size size_;
};

/// The cells of a segment whose value in a plane of 32 bits is not 0.
template <typename T>
Mask nonzero(const Strip& strip, const T* plane, Index at) {
  static_assert(sizeof(T) == sizeof(Energy));
  return strip.kernels.other_than(reinterpret_cast<const Energy*>(plane + at), 0);
}

/// The liquid that flows among the cells of a segment.
inline Mask flowing_liquid(const Strip& strip, const Segment& s) {
  const Mask liquid = strip.liquid(s);
  return strip.present.any(kOnlyFalls) ? strip.having(s, liquid, kFlows) : liquid;
}

}  // namespace scree::detail
