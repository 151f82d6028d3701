// Scenes and packs as a page names them.
#pragma once

#include <string>

#include "scree/scene.h"

namespace scree::web {

/// A file if there are `bytes`, or else a built-in name. The default if both are empty.
struct Source {
  std::string name{};
  std::string bytes{};
};

/// The welcome scene by default, and with its own pack by default.
Result<Scene> load_source(const Source& scene, const Source& pack, Overrides overrides = {});

}  // namespace scree::web
