// The one world of a headless module.
#pragma once

#include "scree/scene.h"

namespace scree::web {

inline Scene* loaded = nullptr;

}  // namespace scree::web
