// One row of a patch at a time, from cells to pixels. The loops are plain so that compilers
// vectorise them, for the browser too.
#pragma once

#include "render/sampler.h"
#include "render/styles.h"

namespace scree::detail {

class Painter {
 public:
  Painter(const Sampler& sampler, const Styles& styles)
      : sampler_(sampler), grid_(sampler.grid()), styles_(styles) {}

  /// Adds each cell's presence to that of its node.
  void survey(const Samples& row, Presence* nodes) const;

  void paint_thermal(const Samples& row, Point at, Pixel* pixels) const;
  /// Colours cells as they are before any light. What is not opaque shows `sky` behind it. Unless
  /// `varies`, no cell may have `kVaries` in its presence.
  void paint(const Samples& row, Point at, Pixel sky, bool varies, Pixel* pixels,
             Pixel* absorbs) const;

 private:
  void paint_plain(const Samples& row, Pixel* pixels, Pixel* absorbs) const;
  void paint_varying(const Samples& row, Point at, Pixel sky, Pixel* pixels, Pixel* absorbs) const;
  void paint_tints(const Samples& row, Pixel* pixels) const;
  /// Calls `visit(x, incandescence)` for each cell that is hot enough to glow.
  template <typename Visit>
  void for_each_hot(const Samples& row, const Visit& visit) const;

  const Sampler& sampler_;
  const Grid& grid_;
  const Styles& styles_;
};

/// Lightens the matter that has nothing above it.
void light_surfaces(const Cell* above, const Pixel* absorbs, int count, Pixel* pixels);

/// Two rows of the mesh, and how many eighths of the way from one to the other a row of pixels is.
struct Between {
  const Pixel* upper;
  const Pixel* lower;
  int eighths;
};

/// These work on `kPatch` pixels.
void darken(Between depth, const Pixel* absorbs, Pixel* pixels);
void illuminate(Between glow, Pixel* pixels);

}  // namespace scree::detail
