// Cheap randomness for what is no part of the simulation.
#pragma once

#include <cstdint>

namespace scree::detail {

constexpr std::uint32_t noise(int x, int y, std::uint32_t seed) {
  std::uint32_t bits = static_cast<std::uint32_t>(x) * 0x9E3779B1U +
                       (static_cast<std::uint32_t>(y) * 0x85EBCA77U ^ seed * 0xC2B2AE3DU);
  bits = (bits ^ bits >> 15) * 0x2C1B3C6DU;
  return bits >> 16;
}

}  // namespace scree::detail
