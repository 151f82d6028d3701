// A solution's colour lies between its solvent's and that of the element which it becomes.
#pragma once

#include "render/sampler.h"
#include "render/styles.h"

namespace scree::detail {

/// Paints over the solutions in a row that starts at the pixel `at`, but for those that are tinted.
void paint_solutes(const Sampler& sampler, const Styles& styles, const Samples& row, Point at,
                   Pixel* pixels, Pixel* absorbs);

}  // namespace scree::detail
