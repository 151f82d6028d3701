// Plain loops that compilers turn into vectors. Each lane is worked out by itself, and sums are
// taken in a fixed order, so the width of a vector cannot change a result.
#pragma once

#include <array>
#include <cmath>

#include "grid/kernels.h"

namespace scree::detail {

// The oldest x86-64 vectors are narrow, and cannot multiply or compare 32-bit lanes quickly.
#if defined(__x86_64__) && defined(__GNUC__)
template <typename Work>
[[gnu::target("avx2"), gnu::flatten]] auto with_avx2(const Work& work) {
  return work();
}
#else
template <typename Work>
auto with_avx2(const Work& work) {
  return work();
}
#endif

/// Runs `work` as compiled for the widest vectors that these kernels allow.
template <typename Work>
auto with_vectors(const Kernels& kernels, const Work& work) {
  return kernels.has_avx2 ? with_avx2(work) : work();
}

/// Calls `visit(i)` for each index of a range. No call may read what another writes.
template <typename Visit>
[[gnu::always_inline]] inline void for_each_lane(Index first, Index end, Visit visit) {
#if defined(__clang__)
#pragma clang loop vectorize(assume_safety) interleave_count(1) unroll(disable)
#else
#pragma GCC ivdep
#endif
  for (Index i = first; i < end; ++i) visit(i);
}

/// Adds up the products of two rows, whose length is a multiple of `kLanes`.
class DotProduct {
 public:
  static constexpr int kLanes = 16;

  void add(const float* a, const float* b, Index first, Index end) {
    std::array<float, kLanes> lanes = lanes_;
    for (Index i = first; i < end; i += kLanes) {
      for (int lane = 0; lane < kLanes; ++lane) lanes[lane] += a[i + lane] * b[i + lane];
    }
    lanes_ = lanes;
  }
  [[nodiscard]] double total() const {
    double sum = 0;
    for (const float lane : lanes_) sum += lane;
    return sum;
  }

 private:
  std::array<float, kLanes> lanes_{};
};

// These take and return values, which the standard ones do not, and so compile to one instruction.
template <typename T>
constexpr T least(T a, T b) {
  return a < b ? a : b;
}
template <typename T>
constexpr T most(T a, T b) {
  return a > b ? a : b;
}
template <typename T>
constexpr T within(T value, T bound) {
  return least(most(value, -bound), bound);
}

/// The nearest whole number, no further from 0 than `bound`. Alike in both directions.
inline int rounded(float value, float bound) {
  value = within(value, bound);
  return static_cast<int>(value + std::copysign(0.5F, value));
}

}  // namespace scree::detail
