// A logarithm in integers, which is the same on every machine.
#pragma once

#include <bit>
#include <cstdint>

namespace scree::detail {

inline constexpr int kLogUnit = 1 << 16;

/// To the base 2, in `kLogUnit`s, of a number above 0. Each squaring gives one more bit.
constexpr int log2_of(std::uint64_t number) {
  const int whole = 63 - std::countl_zero(number);
  std::uint64_t rest = number << (63 - whole) >> 33;
  int log = whole;
  for (int unit = 1; unit < kLogUnit; unit *= 2) {
    rest = rest * rest >> 30;
    const auto carry = static_cast<int>(rest >> 31);
    log = 2 * log + carry;
    rest >>= carry;
  }
  return log;
}
static_assert(log2_of(8) == 3 * kLogUnit && log2_of(10) == 217'705);

}  // namespace scree::detail
