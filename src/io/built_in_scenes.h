// The scenes that the build embeds.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "scree/scene.h"

namespace scree::io {

/// The one that the game opens on.
inline constexpr std::string_view kWelcomeScene = "welcome";

bool is_built_in_scene(std::string_view name);

/// Its folder in scenes/: "benchmark", "tour", "lessons" or "puzzles". Empty for the gallery's.
std::string_view scene_folder(std::string_view name);
/// Whether a built-in scene is made to be timed rather than played.
inline bool is_benchmark_scene(std::string_view name) { return scene_folder(name) == "benchmark"; }

/// A message about an unknown scene, with the built-in one that may have been meant.
std::string with_scene_suggestion(const std::string& problem, std::string_view name);

/// `built_in_scenes`, which reads every scene, as it was at the first call.
inline const std::vector<BuiltInScene>& listed_scenes() {
  static const std::vector<BuiltInScene> kAll = built_in_scenes();
  return kAll;
}

}  // namespace scree::io
