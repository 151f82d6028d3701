// The sky, and the light of a time of day.
#pragma once

#include "render/pixel.h"
#include "render/sampler.h"
#include "scree/render.h"

namespace scree::detail {

struct Sky {
  /// The colours at the top of the world, two thirds of the way down, and at the bottom.
  Pixel zenith;
  Pixel middle;
  Pixel horizon;
  Pixel darkness;  ///< How much of each channel matter loses where no light falls on it.
  int haze;        ///< How much of the light that crosses the air shows there, of 256.
  bool starry;

  bool operator==(const Sky&) const = default;

  /// Fills the row of a patch that starts at `at`, in a world so many pixels high.
  void paint(Point at, int height, Pixel* pixels) const;
};

Sky sky_of(const World& world, Effects effects);

}  // namespace scree::detail
