#include "desktop/sdl/texture.h"

#include <cstddef>

namespace scree::desktop {

void Texture::update(const Image& image, std::span<const Rect> dirty) {
  const Rect whole{0, 0, image.size.width, image.size.height};
  if (image.size != size_) {
    size_ = image.size;
    texture_.reset(whole.empty()
                       ? nullptr
                       : SDL_CreateTexture(renderer_, SDL_PIXELFORMAT_ABGR8888,
                                           SDL_TEXTUREACCESS_STATIC, size_.width, size_.height));
    if (texture_) SDL_SetTextureScaleMode(get(), scaling_);
    dirty = {&whole, 1};
  }
  if (!texture_) return;
  for (const Rect& area : dirty) {
    const SDL_Rect target{area.x, area.y, area.width, area.height};
    const std::ptrdiff_t first = std::ptrdiff_t{area.y} * size_.width + area.x;
    SDL_UpdateTexture(get(), &target, image.pixels.data() + first, size_.width * 4);
  }
}

}  // namespace scree::desktop
