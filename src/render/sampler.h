// A world as a view samples it: one cell for each pixel.
#pragma once

#include <array>

#include "grid/grid.h"

namespace scree::detail {

/// Pictures are drawn, and kept up to date, in squares of this many pixels.
inline constexpr int kPatch = 64;

/// One row of a patch. The planes that a world does not use are null.
struct Samples {
  const Cell* cells;
  const Energy* heat;
  const Tint* tints;
  int count;
};

class Sampler {
 public:
  Sampler(const Grid& grid, int stride) : grid_(grid), stride_(stride) {}

  [[nodiscard]] const Grid& grid() const { return grid_; }
  [[nodiscard]] const Air& air() const { return grid_.air(); }
  /// The whole world, in pixels.
  [[nodiscard]] Rect bounds() const { return pixels_of(grid_.bounds()); }
  /// The pixels whose samples lie among some cells.
  [[nodiscard]] Rect pixels_of(Rect cells) const {
    const auto pixel = [&](int cell) { return (cell + stride_ - 1) / stride_; };
    const int x = pixel(cells.x);
    const int y = pixel(cells.y);
    return {x, y, pixel(cells.right()) - x, pixel(cells.bottom()) - y};
  }

  [[nodiscard]] Point cell_of(Point pixel) const { return {pixel.x * stride_, pixel.y * stride_}; }

  /// Up to `kPatch` pixels from `at` on. They last until the next call.
  Samples row(Point at, int count) {
    const int y = at.y * stride_;
    return {sample(grid_.cells(y), at.x, count, cells_), sample(grid_.heat(y), at.x, count, heat_),
            tints(at, count), count};
  }
  /// The cells of the row above, or null at the top of the world.
  const Cell* above(Point at, int count) {
    return at.y == 0 ? nullptr : sample(grid_.cells((at.y - 1) * stride_), at.x, count, above_);
  }

 private:
  const Tint* tints(Point at, int count) {
    if (!grid_.has_tints()) return nullptr;
    const auto bytes = [&](Plane plane, std::array<std::uint8_t, kPatch>& spare) {
      return sample(grid_.plane<std::uint8_t>(plane, at.y * stride_), at.x, count, spare);
    };
    const std::uint8_t* const red = bytes(Plane::kRed, tint_bytes_[0]);
    const std::uint8_t* const green = bytes(Plane::kGreen, tint_bytes_[1]);
    const std::uint8_t* const blue = bytes(Plane::kBlue, tint_bytes_[2]);
    for (int i = 0; i < count; ++i) tints_[i] = tint_from({red[i], green[i], blue[i]});
    return tints_.data();
  }

  template <typename T>
  const T* sample(const T* row, std::ptrdiff_t x, int count, std::array<T, kPatch>& spare) const {
    if (row == nullptr) return nullptr;
    if (stride_ == 1) return row + x;
    for (int i = 0; i < count; ++i) spare[i] = row[(x + i) * stride_];
    return spare.data();
  }

  const Grid& grid_;
  int stride_;
  std::array<Cell, kPatch> cells_{};
  std::array<Cell, kPatch> above_{};
  std::array<Energy, kPatch> heat_{};
  std::array<Tint, kPatch> tints_{};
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
