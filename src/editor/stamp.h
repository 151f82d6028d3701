// A piece of a world, for copying, pasting, flipping and rotating.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "scree/world.h"

namespace scree::editor {

enum class Turn : std::uint8_t { kFlipHorizontal, kFlipVertical, kRotate };

class Stamp {
 public:
  /// A whole 3840×2160 world.
  static constexpr std::int64_t kMaxCells = std::int64_t{3840} * 2160;

  /// Copies `area`, which must lie in the world.
  Stamp(const World& world, Rect area);

  /// `kRotate` is a quarter turn clockwise.
  void turn(Turn how);
  /// The cells that it covers with its middle at `middle`.
  [[nodiscard]] Rect bounds_around(Point middle) const;
  /// Its empty cells leave the world as it is, as do elements that the world's pack lacks.
  void paste(World& world, Point middle) const;
  /// Absent for an empty cell.
  [[nodiscard]] std::optional<Color> color_at(Point at) const;

 private:
  struct Grain {
    ElementId element = kEmpty;
    std::int16_t celsius = 0;
    std::optional<Color> tint{};
  };

  [[nodiscard]] const Grain& grain_at(int x, int y) const { return grains_[y * size_.width + x]; }

  Pack pack_;
  Size size_;
  std::vector<Grain> grains_;
};

}  // namespace scree::editor
