// What a cell's 16 bits of state mean. An element has at most one of these uses.
//
// With a `lifetime` they are the steps left. Every other use sets `kPersistent`, which stops the
// count.
#pragma once

#include "grid/cell.h"

namespace scree::detail {

inline constexpr int kPersistent = 0x8000;

constexpr Cell with_state(Cell cell, int state) {
  return make_cell(element_of(cell), shade_of(cell), state);
}

/// Of a conductor that carries current, and of a gate that gives it.
inline constexpr int kCharged = kPersistent;
constexpr bool is_charged(Cell cell) { return state_of(cell) == kCharged; }

/// What an element that `copies` has learnt, or `kEmpty`.
constexpr ElementId model_of(Cell cell) { return state_of(cell) & kElementBits; }
constexpr int model_state(ElementId model) { return model == kEmpty ? 0 : kPersistent | model; }

/// Of an element that `travels`.
struct TravelState {
  static constexpr int kHeadingShift = 12;

  int heading;   ///< One of `kHeadings`.
  int distance;  ///< The cells left to go, or 0 for no end.

  [[nodiscard]] constexpr int state() const {
    return kPersistent | heading << kHeadingShift | distance;
  }
};

constexpr TravelState travel_state_of(Cell cell) {
  const int state = state_of(cell) & ~kPersistent;
  return {state >> TravelState::kHeadingShift, state % (1 << TravelState::kHeadingShift)};
}

}  // namespace scree::detail
