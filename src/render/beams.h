// Rays are drawn over a finished picture, along the paths that they are about to take, so that
// those from one source join up into a beam.
#pragma once

#include <vector>

#include "render/sampler.h"
#include "rules/rays/tracer.h"
#include "scree/render.h"

namespace scree::detail {

class Beams {
 public:
  /// Returns, in pixels, areas that hold all of them, and all open doors.
  std::vector<Rect> trace(const Sampler& sampler);
  /// `shown` is the part of the world's pixels that the canvas holds.
  void draw(const Sampler& sampler, Rect shown, const Canvas& canvas) const;

 private:
  std::vector<apparatus::Leg> legs_;
};

}  // namespace scree::detail
