#include "platform/desktop/folders.h"

#include <SDL.h>

#include <cstdlib>
#include <string_view>

#include "platform/disk.h"

namespace scree {
namespace {

// The XDG specification says to ignore a relative path.
Path from_environment(const char* variable, const Path& otherwise) {
  const char* value = std::getenv(variable);
  return value != nullptr && Path(value).is_absolute() ? value : otherwise;
}

// The folder has a name in the user's language, on a line such as XDG_PICTURES_DIR="$HOME/Images".
Path configured_pictures_folder() {
  constexpr std::string_view kKey = "\nXDG_PICTURES_DIR=\"";
  const Path list = user_config_folder() / "user-dirs.dirs";
  const Result<std::string> file = read_file(list.string(), 1 << 16);
  const std::string text = file ? "\n" + *file : "";
  const std::size_t key = text.find(kKey);
  if (key == std::string::npos) return home_folder() / "Pictures";
  const std::size_t start = key + kKey.size();
  const std::string value = text.substr(start, text.find('"', start) - start);
  return value.starts_with("$HOME") ? home_folder().string() + value.substr(5) : value;
}

}  // namespace

Path home_folder() { return from_environment("HOME", from_environment("USERPROFILE", ".")); }

Path data_folder() {
#if defined(_WIN32) || defined(__APPLE__)
  char* found = SDL_GetPrefPath(nullptr, "Scree");
  const Path folder = found != nullptr ? Path(found) : home_folder() / "Scree";
  SDL_free(found);
  return folder;
#else
  return from_environment("XDG_DATA_HOME", home_folder() / ".local" / "share") / "scree";
#endif
}

Path user_config_folder() { return from_environment("XDG_CONFIG_HOME", home_folder() / ".config"); }

Path settings_folder() {
#if defined(_WIN32) || defined(__APPLE__)
  return data_folder();
#else
  return user_config_folder() / "scree";
#endif
}

Path pictures_folder() {
  const Path folder = configured_pictures_folder();
  std::error_code error;
  return is_directory(folder, error) ? folder : home_folder();
}

Path unused_path(const Path& folder, const std::string& name) {
  Path path = folder / name;
  const std::string stem = path.stem().string() + "-";
  const std::string extension = path.extension().string();
  std::error_code error;
  for (int number = 2; exists(path, error); ++number) {
    path.replace_filename(stem + std::to_string(number).append(extension));
  }
  return path;
}

}  // namespace scree
