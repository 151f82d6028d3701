// What every cell holds, packed so that a vector moves many at once.
#pragma once

#include <cstdint>

#include "scree/pack.h"

namespace scree::detail {

/// Bits 0-11 are the element, 12-15 the shade and 16-31 the state. An empty cell is 0.
/// The element's properties declare what its state means: see state.h.
using Cell = std::uint32_t;

inline constexpr Cell kElementBits = kMaxElements - 1;
inline constexpr int kShadeShift = 12;
inline constexpr int kShades = 16;
inline constexpr int kStateShift = 16;

constexpr ElementId element_of(Cell cell) { return static_cast<ElementId>(cell & kElementBits); }
constexpr int shade_of(Cell cell) { return static_cast<int>(cell >> kShadeShift) % kShades; }
constexpr int state_of(Cell cell) { return static_cast<int>(cell >> kStateShift); }

constexpr Cell make_cell(ElementId element, int shade, int state) {
  return element | static_cast<Cell>(shade) << kShadeShift |
         static_cast<Cell>(state) << kStateShift;
}

/// A particle's own colour as 0xFFBBGGRR, or 0 if it has none.
using Tint = std::uint32_t;

constexpr Tint make_tint(Color color) {
  return 0xFF000000U | Tint{color.blue} << 16 | Tint{color.green} << 8 | color.red;
}

/// From the bytes that a grid keeps, which are all 0 for none.
constexpr Tint tint_from(Color bytes) {
  const Tint tint = make_tint(bytes);
  return tint == make_tint({}) ? 0 : tint;
}

}  // namespace scree::detail
