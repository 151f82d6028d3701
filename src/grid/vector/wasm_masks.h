// Between masks of bits and of lanes, in WebAssembly. Highway 1.0.3 has ways of its own, but
// browsers compile those so poorly that a step takes more than twice as long.
#pragma once

#ifdef __wasm_simd128__
#include <wasm_simd128.h>

#include <array>
#include <cstddef>
#include <cstdint>

namespace scree::detail::wasm {

/// For each number of `kCount` bits, that many lanes, each all ones where its bit is set.
template <typename Lane, int kCount>
alignas(16) inline constexpr auto kLanesOfBits = [] {
  std::array<std::array<Lane, kCount>, 1 << kCount> masks{};
  for (int bits = 0; bits < 1 << kCount; ++bits) {
    for (int lane = 0; lane < kCount; ++lane) masks[bits][lane] = -(bits >> lane & 1);
  }
  return masks;
}();

/// The lowest of `bits`, as the 2, 4, 8 or 16 lanes of a vector.
template <std::size_t kLanes>
v128_t lanes_of(std::uint64_t bits) {
  if constexpr (kLanes == 2) return wasm_v128_load(&kLanesOfBits<std::int64_t, 2>[bits % 4]);
  if constexpr (kLanes == 4) return wasm_v128_load(&kLanesOfBits<std::int32_t, 4>[bits % 16]);
  if constexpr (kLanes == 8) return wasm_v128_load(&kLanesOfBits<std::int16_t, 8>[bits % 256]);
  const auto& halves = kLanesOfBits<std::int8_t, 8>;
  const v128_t low = wasm_v128_load64_zero(&halves[bits % 256]);
  return wasm_v128_load64_lane(&halves[bits / 256 % 256], low, 1);
}

template <std::size_t kLanes>
std::uint64_t bits_of(v128_t lanes) {
  static_assert(kLanes == 4 || kLanes == 16);
  return kLanes == 4 ? wasm_i32x4_bitmask(lanes) : wasm_i8x16_bitmask(lanes);
}

}  // namespace scree::detail::wasm
#endif
