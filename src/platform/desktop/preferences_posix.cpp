#include <SDL.h>

#include <cstdio>
#include <string>

#include "platform/desktop/folders.h"
#include "platform/desktop/preferences.h"
#include "platform/disk.h"

namespace scree {
namespace {

/// What follows a key at the start of a line, and its `=` or `:`.
std::string value_in(const std::string& lines, const std::string& key) {
  const std::string text = '\n' + lines + '\n';
  const std::size_t line = text.find('\n' + key);
  if (line == std::string::npos) return {};
  const std::size_t start = text.find_first_not_of(" \t=:", line + 1 + key.size());
  return text.substr(start, text.find('\n', start) - start);
}

std::string configured(const char* file, const std::string& key) {
  const Result<std::string> text = read_file((user_config_folder() / file).string(), 1 << 20);
  return text ? value_in(*text, key) : "";
}

bool gnome_stills_animations() {
  constexpr auto kQuestion =
      "gsettings get org.gnome.desktop.interface enable-animations 2>/dev/null";
  // NOLINTNEXTLINE(*-command-processor, cert-env33-c): a fixed command.
  std::FILE* const answer = popen(kQuestion, "r");
  if (answer == nullptr) return false;
  const bool says_false = std::fgetc(answer) == 'f';
  pclose(answer);
  return says_false;
}

/// Xlib is loaded as SDL loads it, so that the game starts without it under Wayland.
std::string x_resources() {
  void* const xlib = SDL_LoadObject("libX11.so.6");
  if (xlib == nullptr) return {};
  const auto open =
      reinterpret_cast<void* (*)(const char*)>(SDL_LoadFunction(xlib, "XOpenDisplay"));
  const auto read =
      reinterpret_cast<char* (*)(void*)>(SDL_LoadFunction(xlib, "XResourceManagerString"));
  const auto close = reinterpret_cast<int (*)(void*)>(SDL_LoadFunction(xlib, "XCloseDisplay"));
  std::string resources;
  if (void* const display = open(nullptr)) {
    if (const char* const text = read(display)) resources = text;
    close(display);
  }
  SDL_UnloadObject(xlib);
  return resources;
}

}  // namespace

bool prefers_reduced_motion() {
  const std::string gtk = configured("gtk-3.0/settings.ini", "gtk-enable-animations");
  return gtk == "0" || gtk == "false" ||
         configured("kdeglobals", "AnimationDurationFactor") == "0" || gnome_stills_animations();
}

// SDL would give the monitor's own dots an inch, which are not what the user chose.
float preferred_scale() {
  if (std::string_view(SDL_GetCurrentVideoDriver()) != "x11") return 1;
  const double dpi = SDL_atof(value_in(x_resources(), "Xft.dpi").c_str());
  return dpi > 0 ? static_cast<float>(dpi / 96) : 1;
}

}  // namespace scree
