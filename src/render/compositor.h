// The normal look. From the back: the sky, the light in the air, smoke, matter, and flames.
#pragma once

#include "render/atmosphere.h"
#include "render/flames.h"
#include "render/painter.h"

namespace scree::detail {

/// All that a picture follows from.
struct Scenery {
  const PatchSurvey& survey;
  const Atmosphere& atmosphere;
  const Styles& styles;
  Sky sky;
  unsigned time;  ///< In steps, by which flames and smoke churn.
};

class Compositor {
 public:
  Compositor(const Scenery& scenery, Sampler& sampler)
      : scenery_(scenery),
        sampler_(sampler),
        painter_(sampler, scenery.styles),
        flames_(scenery.survey, sampler, scenery.styles) {}

  /// Brings some pixels of a patch up to date, the first at `to`. Returns the rows that it drew.
  Mask draw(Patch& patch, Rect area, Pixel* to, Index pitch);

 private:
  void draw_row(Point at, Row& pixels);
  /// Works out a layer for the row. Returns whether there is any of it.
  bool follow(Layer layer, Point at);
  void paint_air(Point at, Row& pixels) const;
  void paint_smoke(Point at, Row& pixels) const;
  void paint_wisps(const Samples& row, Point at, Row& pixels) const;
  void paint_matter(const Samples& row, Point at);
  void shade_matter(const Samples& row, Point at);
  void paint_flames(Point at, bool has_matter, Row& pixels) const;

  [[nodiscard]] const Row& layer(Layer which) const { return layers_[static_cast<int>(which)]; }
  [[nodiscard]] Atmosphere::Contents contents(Layer which) const {
    return contents_[static_cast<int>(which)];
  }

  const Scenery& scenery_;
  Sampler& sampler_;
  Painter painter_;
  Flames flames_;

  // Of the patch in hand.
  const Patch* patch_ = nullptr;
  std::array<Atmosphere::Contents, kLayers> contents_{};
  /// The rows of each layer's mesh above and below the pixels, by the parity of their number.
  std::array<std::array<Row, 2>, kLayers> between_{};
  std::array<std::array<int, 2>, kLayers> stretched_{};  ///< Their numbers.

  // Of the row in hand.
  std::array<Row, kLayers> layers_{};
  bool is_lit_ = false;
  Row matter_{};
  Row absorbs_{};
};

}  // namespace scree::detail
