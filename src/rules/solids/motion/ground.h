// What a piece can come down on, other than another piece: solids that are held, and beds of
// grains.
#pragma once

#include <optional>

#include "rules/solids/pieces.h"

namespace scree::detail::rigid {

/// In cells: how far a column of grains is followed, down to its bed or up to its top.
inline constexpr int kDeepestColumn = 64;

/// The cell that a grain lies still upon, by way of those under it. Nothing if it is no such grain.
std::optional<Point> foot_of(const Site& site, Point at);
/// That cell's owner.
std::optional<Owner> bed_of(const Site& site, Point at);
/// The grains that lie still from this cell up, and their weight.
struct Cover {
  int depth = 0;
  double mass = 0;
};
Cover cover_at(const Site& site, Point at);

/// The cells of a segment whose bond has any of some bits.
Mask bonded(const Strip& world, const Segment& s, Bond bits);

/// Looks at each segment once, when it is first asked about.
class Ground {
 public:
  /// False if memory has run out.
  [[nodiscard]] bool reserve(const Grid& grid);
  [[nodiscard]] std::size_t memory() const { return buffer_.bytes(); }
  /// Call it whenever solids or grains may have changed.
  void forget() { ++stamp_; }

  /// True beyond the world too.
  [[nodiscard]] bool is_solid(const Strip& world, Point at) const {
    return !world.grid.bounds().contains(at) ||
           has(look(world, world.segment_at(at)).solid, Strip::cell_of(at));
  }
  /// Whether an area has a solid, a grain or an edge of the world in it.
  [[nodiscard]] bool any_in(const Strip& world, Rect area) const;
  /// Whether it has a grain or a liquid.
  [[nodiscard]] bool any_loose_in(const Strip& world, Rect area) const;

 private:
  struct Look {
    Mask solid;
    Mask grains;
    Mask liquid;
    std::uint64_t stamp;
  };

  [[nodiscard]] const Look& look(const Strip& world, const Segment& s) const {
    Look& kept = buffer_.as<Look>()[s.slot];
    if (kept.stamp != stamp_) kept = look_afresh(world, s);
    return kept;
  }
  [[nodiscard]] bool any_in(const Strip& world, Rect area, Mask Look::*other) const;
  [[nodiscard]] Look look_afresh(const Strip& world, const Segment& s) const;

  Buffer buffer_;
  std::uint64_t stamp_ = 1;
};

}  // namespace scree::detail::rigid
