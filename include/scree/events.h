// What happened in a step, and where. Events are no part of a world's state.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "scree/geometry.h"
#include "scree/pack.h"

namespace scree {

/// Each gives an event's `element`, its `other` and its `strength`.
enum class EventKind : std::uint8_t {
  kIgnition,     ///< The fuel, what it became, and the temperature of that in kelvins.
  kBlast,        ///< The charge, what fills its fireball, and its reach in cells.
  kPhaseChange,  ///< What the cell was, what it became, and the latent heat in joules.
  kReaction,     ///< The two that reacted, and the joules that they gave or took.
  kImpact,  ///< The particle, what it hit (empty for the edge), and its speed toward that in 16ths
            ///< of a cell a step.
  kBlow,    ///< A piece's cell, what it hit (empty for the edge), and the energy that was lost. A
            ///< cell of density 100 has 2 at two cells a step.
  kBreak,   ///< The solid, what it broke into, and 0.
};
inline constexpr std::size_t kEventKinds = static_cast<std::size_t>(EventKind::kBreak) + 1;

/// So many of each kind are kept between one asking and the next. The rest are only counted.
inline constexpr std::size_t kMaxEventsOfKind = 256;

struct Event {
  EventKind kind = EventKind::kIgnition;
  Point at{};
  ElementId element = kEmpty;
  ElementId other = kEmpty;
  int strength = 0;        ///< Never below 0.
  std::uint64_t step = 0;  ///< The world's `steps()` as that step began.

  bool operator==(const Event&) const = default;
};

struct EventTotal {
  std::int64_t count = 0;
  std::int64_t strength = 0;

  bool operator==(const EventTotal&) const = default;
};

struct Events {
  /// By step, then by kind, then row by row from the top left.
  std::vector<Event> kept{};
  /// Of all that happened, kept or not.
  std::array<EventTotal, kEventKinds> totals{};

  bool operator==(const Events&) const = default;
  [[nodiscard]] const EventTotal& total(EventKind kind) const {
    return totals[static_cast<std::size_t>(kind)];
  }
};

}  // namespace scree
