// A piece of a world, for copying, pasting, flipping and rotating.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "grid/facing.h"
#include "scree/world.h"

namespace scree {

/// `kRotate` is a quarter turn clockwise.
enum class Turn : std::uint8_t { kFlipHorizontal, kFlipVertical, kRotate };

struct Stamp {
  /// A whole 3840×2160 world.
  static constexpr std::int64_t kMaxCells = std::int64_t{3840} * 2160;

  struct Grain {
    ElementId element = kEmpty;
    std::int16_t celsius = 0;
    std::optional<Color> tint{};
    std::uint16_t state = 0;  ///< As in a cell, so an element in it is one of `pack`.
    detail::Facing facing = 0;
    Pin pin = Pin::kNone;
    std::optional<std::int16_t> setting{};
  };

  /// Of a grain that holds otherwise than a new cell of its element.
  struct Solute {
    Point at{};
    ElementId of = kEmpty;
    double cells = 0;
  };

  Pack pack;
  Size size{};
  std::vector<Grain> grains{};  ///< Row by row.
  std::vector<Solute> solutes{};

  /// `area` must lie in the world.
  static Stamp copy(const World& world, Rect area);
  [[nodiscard]] Stamp turned(Turn how) const;

  [[nodiscard]] const Grain& at(Point place) const {
    return grains[place.y * size.width + place.x];
  }
  /// Absent for an empty cell.
  [[nodiscard]] std::optional<Color> color_at(Point place) const;

  /// The cells that it covers with its top left, or its middle, at a cell.
  [[nodiscard]] Rect bounds_at(Point corner) const {
    return {corner.x, corner.y, size.width, size.height};
  }
  [[nodiscard]] Rect bounds_around(Point middle) const {
    return bounds_at({middle.x - size.width / 2, middle.y - size.height / 2});
  }
};

}  // namespace scree
