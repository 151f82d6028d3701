// The window, its renderer and its ImGui context.
#pragma once

#include <SDL.h>
#include <imgui.h>

#include <memory>
#include <optional>
#include <string>

#include "base/languages.h"
#include "desktop/sdl/texture.h"
#include "scree/result.h"

namespace scree::desktop {

class Window {
 public:
  static Result<std::unique_ptr<Window>> open();
  Window(const Window&) = delete;
  Window& operator=(const Window&) = delete;
  ~Window();

  [[nodiscard]] SDL_Renderer* renderer() const { return renderer_; }
  /// In device pixels.
  [[nodiscard]] Size size() const;
  /// Device pixels to one unit of the positions in SDL's events.
  [[nodiscard]] float pixel_ratio() const;
  [[nodiscard]] bool minimized() const;
  /// The time between two refreshes of the display.
  [[nodiscard]] double frame_seconds() const;

  void set_title(const std::string& title);
  void toggle_full_screen();

  /// Readies ImGui for a frame, at the scale of the display that the window is now on.
  void begin_frame();
  /// Shows what ImGui has drawn.
  void present();

 private:
  Window() = default;
  void set_scale(float scale);
  void draw(const ImDrawList& list);

  SDL_Window* window_ = nullptr;
  SDL_Renderer* renderer_ = nullptr;
  std::optional<Texture> font_atlas_;
  float desktop_scale_ = 1;
  float scale_ = 0;
  const Language* language_ = nullptr;  ///< That the fonts were made for.
};

}  // namespace scree::desktop
