// The colours of an element in the normal look.
#pragma once

#include "render/styles.h"

namespace scree::detail {

/// Its own, or else the one that follows from what it does.
Texture texture_of(const Element& element, const Materials& materials);

/// Of 256.
int glow_of(const Element& element);
int opacity_of(const Element& element, Texture texture);

Swatch normal_swatch(const Element& element, Texture texture, int shade, int age);
/// See `Styles::auras`. That of smoke is premultiplied, and the alpha of a flame's is its density.
Pixel normal_aura(const Element& element, Texture texture, int age);

}  // namespace scree::detail
