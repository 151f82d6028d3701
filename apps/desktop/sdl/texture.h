// A picture on the graphics card.
#pragma once

#include <SDL.h>

#include <memory>
#include <span>

#include "scree/render.h"

namespace scree::desktop {

class Texture {
 public:
  explicit Texture(SDL_Renderer* renderer, SDL_ScaleMode scaling = SDL_ScaleModeNearest)
      : renderer_(renderer), scaling_(scaling) {}

  /// Uploads the `dirty` areas of the image, or all of it if its size is new.
  void update(const Image& image, std::span<const Rect> dirty = {});
  /// Null until there is a picture.
  [[nodiscard]] SDL_Texture* get() const { return texture_.get(); }
  [[nodiscard]] Size size() const { return size_; }

 private:
  SDL_Renderer* renderer_;
  SDL_ScaleMode scaling_;
  Size size_{};
  std::unique_ptr<SDL_Texture, decltype(&SDL_DestroyTexture)> texture_{nullptr, SDL_DestroyTexture};
};

}  // namespace scree::desktop
