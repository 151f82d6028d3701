// What the tools do to cells. An edit is plain data, so that rewind can replay it exactly.
#pragma once

#include <cstdint>
#include <optional>

#include "editor/shapes.h"
#include "scree/world.h"

namespace scree::editor {

struct Ink {
  enum class Kind : std::uint8_t { kElement, kHeat, kTint, kWind };
  Kind kind = Kind::kElement;
  ElementId element = kEmpty;
  std::optional<ElementId> only{};  ///< Spares the cells of every other element.
  std::uint32_t spray = 0;          ///< Unless 0, a seed that chooses a few of the cells.
  int warmth = 0;                   ///< 1 heats and -1 cools.
  std::optional<Color> tint{};      ///< Absent, it takes a tint away.
  Point push{};                     ///< The way that the wind blows, of any length.
};

struct Edit {
  Rows rows;
  Ink ink;
};

void apply(const Edit& edit, World& world);

/// Replaces the cells of one element that are joined by their sides to `start`.
void flood(World& world, Point start, ElementId element);

inline Rect bounds_of(const World& world) {
  return {0, 0, world.size().width, world.size().height};
}

}  // namespace scree::editor
