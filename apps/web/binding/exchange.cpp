#include "exchange.h"

#include <cstdlib>
#include <cstring>
#include <memory>
#include <new>
#include <utility>

namespace scree::web {

std::string take(Text text) { return std::move(*std::unique_ptr<std::string>(text)); }

Image take_image(Text pixels, int width) {
  const std::string bytes = take(pixels);
  Image image;
  image.pixels.resize(bytes.size() / sizeof(std::uint32_t));
  image.size = {width, static_cast<int>(image.pixels.size()) / width};
  std::memcpy(image.pixels.data(), bytes.data(), image.pixels.size() * sizeof(std::uint32_t));
  return image;
}

Answer answer(Json value) {
  static Json last;
  last = std::move(value);
  return last.text.c_str();
}

SCREE_EXPORT(reserve) Text scree_reserve(std::size_t size) { return new std::string(size, '\0'); }
SCREE_EXPORT(address) char* scree_address(Text text) { return text->data(); }

}  // namespace scree::web

#ifdef __wasm__
// Without exceptions, the library's own versions abort where they should return null.
void* operator new(std::size_t size, const std::nothrow_t&) noexcept { return std::malloc(size); }
void* operator new[](std::size_t size, const std::nothrow_t&) noexcept { return std::malloc(size); }
#endif
