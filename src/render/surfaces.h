// Where matter meets the air: highlights, the rims of glass, and foam.
#pragma once

#include "render/blend.h"
#include "render/styles.h"

namespace scree::detail {

/// These change the premultiplied `pixels` of a row that starts at `at`.
void paint_surfaces(Sampler& sampler, const Styles& styles, const Samples& row, Point at,
                    Row& pixels);
/// Whitens liquid that is fast, unless it is deep.
void paint_rapids(Sampler& sampler, const Styles& styles, const Samples& row, Point at,
                  const Row& depths, Row& pixels);

}  // namespace scree::detail
