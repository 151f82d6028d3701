// One row of a patch at a time, from cells to pixels. Each pass is a plain loop of fixed length,
// which compilers vectorise for the browser too.
#pragma once

#include <array>

#include "render/lens.h"
#include "render/styles.h"

namespace scree::detail {

using PixelRow = std::array<Pixel, kPatch>;

/// Two rows of the mesh, and how many eighths of the way from one to the other a row of pixels is.
struct Between {
  const PixelRow& upper;
  const PixelRow& lower;
  int eighths;
};

class Painter {
 public:
  Painter(const Grid& grid, const Styles& styles) : grid_(grid), styles_(styles) {}

  /// Adds each cell's presence to that of its node.
  void survey(const Samples& row, Presence* nodes) const;

  // These start a row of `pixels`.
  void paint_thermal(const Samples& row);
  /// Colours cells as they are before any light. What is not opaque shows `sky` behind it. Unless
  /// `varies`, no cell may have `kVaries` in its presence.
  void paint(const Samples& row, Point at, Pixel sky, bool varies);

  // These go on with it.
  void darken(Between depth);
  void illuminate(Between glow);
  /// Lightens the matter that has nothing above it.
  void light_surfaces(const Cell* above);

  [[nodiscard]] const PixelRow& pixels() const { return pixels_; }

 private:
  void paint_tints(const Samples& row);
  /// Calls `visit(x, incandescence)` for each cell that is hot enough to glow.
  template <typename Visit>
  void for_each_hot(const Samples& row, const Visit& visit) const;

  const Grid& grid_;
  const Styles& styles_;
  alignas(32) PixelRow pixels_{};
  alignas(32) PixelRow absorbs_{};
};

}  // namespace scree::detail
