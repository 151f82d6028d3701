// One row of a patch at a time, from cells to their own colours.
#pragma once

#include "render/blend.h"
#include "render/styles.h"

namespace scree::detail {

class Painter {
 public:
  Painter(const Sampler& sampler, const Styles& styles)
      : sampler_(sampler), grid_(sampler.grid()), styles_(styles) {}

  void paint_thermal(const Samples& row, Point at, Row& pixels) const;
  /// Gives the cells their swatches, as they are before any light. `contents` has all the bits of
  /// their tallies.
  void paint(const Samples& row, Point at, Tally contents, Row& pixels, Row& absorbs);

 private:
  void paint_plain(const Samples& row, Pixel* pixels, Pixel* absorbs) const;
  void paint_varying(const Samples& row, Point at, Pixel* pixels, Pixel* absorbs) const;
  void paint_patterns(const Samples& row, Point at, Row& pixels);
  /// Of a cell that may have been moved or turned.
  [[nodiscard]] int place_in_pattern(Pattern pattern, Point pixel);
  void paint_tints(const Samples& row, Row& pixels, Row& absorbs) const;
  void paint_heat(const Samples& row, Row& pixels, Row& absorbs) const;

  const Sampler& sampler_;
  const Grid& grid_;
  const Styles& styles_;
  std::vector<std::uint32_t>
      pieces_;  ///< By owner: 1 more than its place in the list. Made at need.
};

}  // namespace scree::detail
