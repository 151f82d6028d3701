// A creature is one cell, and its figure is drawn over the finished picture.
#pragma once

#include <functional>
#include <vector>

#include "render/pixel.h"
#include "render/sampler.h"
#include "scree/render.h"

namespace scree::detail {

class Figures {
 public:
  /// Returns areas that hold all those which may show among some cells.
  std::vector<Rect> find(const Sampler& sampler, Rect shown);
  /// Wings beat by `time`. `darkness` gives what each channel loses at a cell.
  void draw(const Sampler& sampler, Rect shown, const Canvas& canvas, unsigned time,
            const std::function<Pixel(Point)>& darkness) const;

 private:
  std::vector<Point> places_;
};

}  // namespace scree::detail
