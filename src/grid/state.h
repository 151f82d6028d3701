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

/// Of a creature.
struct Vitals {
  static constexpr int kStarving = 15;
  static constexpr int kOldest = 7;
  static constexpr int kDying = 3;
  static constexpr int kKindsOfLoad = 7;

  int heading = 0;  ///< One of `kHeadings`. A walker that heads up or down stands still.
  int hunger = 0;
  int age = 0;
  int distress = 0;  ///< From 1 up it is alarmed.
  int load = 0;      ///< Which of the powders that it digs it carries, from 1.

  [[nodiscard]] constexpr int state() const {
    return kPersistent | heading << 12 | hunger << 8 | age << 5 | distress << 3 | load;
  }
};

constexpr Vitals vitals_of(Cell cell) {
  const int state = state_of(cell);
  return {state >> 12 & 7, state >> 8 & 15, state >> 5 & 7, state >> 3 & 3, state & 7};
}

/// Of a cell that `grows`, once it is alive. Until then its state is 0.
struct Vigour {
  static constexpr int kWorn = 255;

  int sap = 0;
  int wear = 0;

  [[nodiscard]] constexpr int state() const { return kPersistent | wear << 7 | sap; }
};

constexpr Vigour vigour_of(Cell cell) { return {state_of(cell) & 127, state_of(cell) >> 7 & 255}; }

}  // namespace scree::detail
