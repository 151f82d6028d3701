// Rules work on segments, 64 cells of one row, and name sets of those cells by bits.
#pragma once

#include <bit>
#include <cstdint>

namespace scree::detail {

inline constexpr int kSegmentWidth = 64;

/// Bit 0 is a segment's leftmost cell, so `<< 1` moves a set one cell to the right.
using Mask = std::uint64_t;

inline constexpr Mask kAllCells = ~Mask{0};
inline constexpr Mask kLeftmost = 1;
inline constexpr Mask kRightmost = Mask{1} << (kSegmentWidth - 1);

constexpr Mask bit(int cell) { return Mask{1} << cell; }
constexpr bool has(Mask mask, int cell) { return ((mask >> cell) & 1) != 0; }
constexpr int first_of(Mask mask) { return std::countr_zero(mask); }
constexpr int last_of(Mask mask) { return kSegmentWidth - 1 - std::countl_zero(mask); }

/// The cells from `first` to `last`, both included.
constexpr Mask span_of(int first, int last) {
  return (kAllCells << first) & (kAllCells >> (kSegmentWidth - 1 - last));
}

/// A set together with the cells on either side of it.
constexpr Mask widen(Mask mask) { return mask | mask << 1 | mask >> 1; }

/// The cells whose neighbour to the left, or right, is in a set. `beyond` is the next segment's.
constexpr Mask left_is(Mask set, Mask beyond) { return set << 1 | beyond >> (kSegmentWidth - 1); }
constexpr Mask right_is(Mask set, Mask beyond) { return set >> 1 | beyond << (kSegmentWidth - 1); }

/// Calls `visit` with each cell of a set, from the left.
template <typename Visit>
void for_each_cell(Mask mask, Visit visit) {
  for (; mask != 0; mask &= mask - 1) visit(first_of(mask));
}

}  // namespace scree::detail
