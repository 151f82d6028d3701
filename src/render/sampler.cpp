#include "render/sampler.h"

namespace scree::detail {

namespace {

/// Asking the processor takes as long as drawing a few patches.
const Kernels& kernels_for_drawing() {
  static const Kernels& kernels = widest_kernels();
  return kernels;
}

}  // namespace

Sampler::Sampler(const Grid& grid, int stride)
    : grid_(grid), kernels_(kernels_for_drawing()), stride_(stride) {}

Rect Sampler::pixels_of(Rect cells) const {
  const auto pixel = [&](int cell) { return (cell + stride_ - 1) / stride_; };
  const int x = pixel(cells.x);
  const int y = pixel(cells.y);
  return {x, y, pixel(cells.right()) - x, pixel(cells.bottom()) - y};
}

template <typename T>
const T* Sampler::sample(Plane plane, Point at, int count, std::array<T, kPatch>& spare) const {
  const T* const row = grid_.plane<T>(plane, at.y * stride_);
  if (row == nullptr) return nullptr;
  if (stride_ == 1) return row + at.x;
  for (Index i = 0; i < count; ++i) spare[i] = row[(at.x + i) * stride_];
  return spare.data();
}

Samples Sampler::row(Point at, int count) {
  return {sample(Plane::kCells, at, count, cells_), sample(Plane::kHeat, at, count, heat_),
          tints(at, count), count};
}

const CellKey* Sampler::keys(Point at, int count) {
  if (stride_ == 1) return grid_.keys(at.y) + at.x;
  auto& spare = keys_[(at.y + 1) % keys_.size()];
  spare.fill(kFixedKey);
  if (at.y < 0 || at.y * stride_ >= grid_.size().height) return spare.data();
  const CellKey* const row = grid_.keys(at.y * stride_);
  for (Index i = 0; i < count; ++i) spare[i] = row[(at.x + i) * stride_];
  return spare.data();
}

const Packed* Sampler::velocities(Point at, int count) {
  return sample(Plane::kVelocity, at, count, velocities_);
}

const Tint* Sampler::tints(Point at, int count) {
  if (!grid_.has_tints()) return nullptr;
  const std::uint8_t* const red = sample(Plane::kRed, at, count, tint_bytes_[0]);
  const std::uint8_t* const green = sample(Plane::kGreen, at, count, tint_bytes_[1]);
  const std::uint8_t* const blue = sample(Plane::kBlue, at, count, tint_bytes_[2]);
  for (int i = 0; i < kPatch; ++i) tints_[i] = tint_from({red[i], green[i], blue[i]});
  return tints_.data();
}

}  // namespace scree::detail
