// Small pictures of a whole world.
#pragma once

#include "scree/render.h"

namespace scree::editor {

inline constexpr Size kThumbnailSize{160, 90};

/// The least `View::stride` at which a world's picture is no larger than `limit`.
int stride_to_fit(Size world, Size limit);

/// In the world's proportions, and no larger than `kThumbnailSize`.
Image thumbnail_of(const World& world);

}  // namespace scree::editor
