// The flow look: the air gets lighter as the wind gets stronger, and needles show which way it
// goes.
#pragma once

#include <array>

#include "render/pixel.h"
#include "render/sampler.h"

namespace scree::detail {

/// Evenly spaced, from still air to `kMaxWindSpeed`.
inline constexpr std::array<Color, 5> kFlowColors{
    {{16, 19, 28}, {20, 68, 104}, {24, 120, 140}, {72, 168, 148}, {164, 208, 144}}};

/// Paints over the empty cells of a row that starts at the pixel `at`.
void paint_flow(const Sampler& sampler, const Samples& row, Point at, Pixel* pixels);

}  // namespace scree::detail
