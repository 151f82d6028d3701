// Where the platform expects things to be kept.
#pragma once

#include <filesystem>
#include <string>

namespace scree {

using Path = std::filesystem::path;

Path home_folder();
/// Where every program has its settings.
Path user_config_folder();
/// The game's own, for autosaves and for settings. They may not exist yet.
Path data_folder();
Path settings_folder();
/// For screenshots and recordings.
Path pictures_folder();

/// `name` in `folder`, with a number added if it takes one not to replace a file.
Path unused_path(const Path& folder, const std::string& name);

}  // namespace scree
