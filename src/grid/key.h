// A key is one byte that says how a cell moves and how heavy it is, so that one vector compare
// finds all that falls. Keys are derived from cells, and are never saved or hashed.
#pragma once

#include <array>
#include <cstdint>

#include "scree/pack.h"

namespace scree::detail {

/// Bits 0-1 are the class and 2-7 the rank in density, from 1.
using CellKey = std::uint8_t;

inline constexpr CellKey kGasClass = 0;
inline constexpr CellKey kLiquidClass = 1;
inline constexpr CellKey kPowderClass = 2;
inline constexpr CellKey kFixedClass = 3;
inline constexpr CellKey kClassBits = 3;
inline constexpr int kRankShift = 2;
inline constexpr int kMaxRank = 63;

inline constexpr CellKey kEmptyKey = 0;
/// Of everything that never moves, and of the border.
inline constexpr CellKey kFixedKey = 0xFF;

/// By key, the one element in a world that has it. Keys are a quarter of the size of cells, and
/// usually in the cache already, so an element that owns its key is found by that.
using KeyOwners = std::array<ElementId, 256>;
inline constexpr ElementId kSharedKey = 0xFFFF;

constexpr CellKey class_of(CellKey key) { return key & kClassBits; }
constexpr bool is_liquid(CellKey key) { return class_of(key) == kLiquidClass; }
constexpr bool is_gas(CellKey key) { return class_of(key) == kGasClass && key != kEmptyKey; }
/// Empty or a gas.
constexpr bool is_air(CellKey key) { return class_of(key) == kGasClass; }
constexpr bool falls(CellKey key) { return is_liquid(key) || class_of(key) == kPowderClass; }
constexpr bool is_loose(CellKey key) { return key != kEmptyKey && key != kFixedKey; }
/// Whether something heavier can take this cell's place: it is empty, a gas or a liquid.
constexpr bool yields(CellKey key) { return class_of(key) <= kLiquidClass; }

/// Never wrongly true. It misses a lighter fluid of equal rank: see `kUnranked`.
constexpr bool outranks(CellKey mover, CellKey other) {
  return falls(mover) && yields(other) && other < (mover & ~kClassBits);
}

}  // namespace scree::detail
