// A world as a view samples it: one cell for each pixel.
#pragma once

#include <array>

#include "grid/grid.h"

namespace scree::detail {

/// Pictures are drawn, and kept up to date, in squares of this many pixels.
inline constexpr int kPatch = kSegmentWidth;

/// One row of a patch. The planes that a world does not use are null.
struct Samples {
  const Cell* cells;
  const Energy* heat;
  const Tint* tints;
  int count;

  [[nodiscard]] Mask all() const { return span_of(0, count - 1); }
};

class Sampler {
 public:
  Sampler(const Grid& grid, int stride);

  [[nodiscard]] const Grid& grid() const { return grid_; }
  [[nodiscard]] const Air& air() const { return grid_.air(); }
  [[nodiscard]] int stride() const { return stride_; }
  [[nodiscard]] const Kernels& kernels() const { return kernels_; }
  /// The whole world, in pixels.
  [[nodiscard]] Rect bounds() const { return pixels_of(grid_.bounds()); }
  /// The pixels whose samples lie among some cells.
  [[nodiscard]] Rect pixels_of(Rect cells) const;

  [[nodiscard]] Point cell_of(Point pixel) const { return {pixel.x * stride_, pixel.y * stride_}; }
  /// Beyond the world, it is the border's.
  [[nodiscard]] CellKey key(Point pixel) const {
    const Point at = cell_of(pixel);
    return grid_.bounds().contains(at) ? grid_.keys(at.y)[at.x] : kFixedKey;
  }

  // Up to `kPatch` pixels from `at` on. They last until the next call, and all `kPatch` can be
  // read.

  Samples row(Point at, int count);
  /// The row may lie just beyond the world. Three rows last at once.
  const CellKey* keys(Point at, int count);
  /// Null unless liquids flow.
  const Packed* velocities(Point at, int count);

  /// Those that are not empty. It goes by their keys, which are a quarter of the memory.
  Mask occupied(Point at, int count) {
    return ~kernels_.of_key(keys(at, count), kEmptyKey) & span_of(0, count - 1);
  }

 private:
  const Tint* tints(Point at, int count);
  template <typename T>
  const T* sample(Plane plane, Point at, int count, std::array<T, kPatch>& spare) const;

  const Grid& grid_;
  const Kernels& kernels_;
  int stride_;
  std::array<Cell, kPatch> cells_{};
  std::array<Energy, kPatch> heat_{};
  std::array<Packed, kPatch> velocities_{};
  std::array<Tint, kPatch> tints_{};
  std::array<std::array<CellKey, kPatch>, 3> keys_{};
  std::array<std::array<std::uint8_t, kPatch>, 3> tint_bytes_{};
};

/// Whether any of the values is other than 0.
template <typename T>
bool any_set(const T* values, int count) {
  if (values == nullptr) return false;
  T bits = 0;
  for (int i = 0; i < count; ++i) bits |= values[i];
  return bits != 0;
}

}  // namespace scree::detail
