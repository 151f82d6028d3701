// What a pack says of creatures and plants.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "scree/pack.h"

namespace scree::detail {

/// By `ElementId`. It is empty if the pack names none.
using Selection = std::vector<bool>;

inline bool is_selected(const Selection& selection, ElementId id) {
  return id < selection.size() && selection[id];
}

/// In cells. Strips that are stepped side by side lie much further apart.
inline constexpr int kMaxSight = 48;
inline constexpr int kMaxFigureSide = 9;
inline constexpr int kMaxSap = 127;

enum class Gait : std::uint8_t { kWalk, kHop, kCrawl, kFly, kSwim, kBurrow };

/// Times are in steps, and 0 is never. Chances are `Chance`s, and temperatures `Temperature`s.
struct Creature {
  Gait gait = Gait::kWalk;
  int speed = 0;  ///< In cells a second.
  int height = 0;
  int climbs = 0;
  Selection through{};
  bool steered = false;

  int sight = 0;
  Selection fears{};
  Selection shelters_from{};

  Selection eats{};
  int starves = 0;
  int bites = 0;
  std::uint32_t catches = 0;
  std::uint32_t chews = 0;
  Selection home{};
  std::optional<ElementId> gives{};

  Selection digs{};
  std::optional<ElementId> lining{};

  int lifespan = 0;
  std::uint32_t breeds = 0;
  int crowd = 0;

  bool amphibious = false;
  int endures = 0;
  std::int32_t coldest = 0;
  std::int32_t hottest = 0;
  ElementId remains = kEmpty;

  bool operator==(const Creature&) const = default;
};

/// How a creature is drawn.
struct Figure {
  std::vector<Color> colors{};
  std::vector<std::string> frames{};  ///< Rows, with a space between them.

  bool operator==(const Figure&) const = default;
};

struct Growth {
  Selection soil{};
  Selection fed_by{};
  int draws = 0;
  bool needs_light = false;
  int lifespan = 0;
  ElementId wilts_into = kEmpty;
  std::optional<ElementId> bears{};
  std::uint32_t chance = 0;
  bool upright = false;
  ElementId in = kEmpty;
  std::optional<ElementId> fruit{};
  std::uint32_t fruit_chance = 0;

  bool operator==(const Growth&) const = default;
};

}  // namespace scree::detail
