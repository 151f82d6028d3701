#include "importers/native/exif.h"

#include <algorithm>
#include <cstdint>

namespace scree::importers {

Orientation read_orientation(std::string_view segment) {
  constexpr std::size_t kSignatureBytes = 6;
  constexpr std::size_t kEntryBytes = 12;
  constexpr std::size_t kOrientationTag = 0x0112;
  const std::string_view tiff = segment.substr(std::min(kSignatureBytes, segment.size()));
  const auto number = [&](std::uint64_t at, std::size_t bytes) {
    std::uint64_t value = 0;
    for (std::size_t i = 0; i < bytes && at + bytes <= tiff.size(); ++i) {
      const std::size_t place = tiff.starts_with("II") ? bytes - 1 - i : i;
      value = value << 8 | static_cast<std::uint8_t>(tiff[at + place]);
    }
    return value;
  };
  const std::uint64_t directory = number(4, 4);
  for (std::uint64_t i = 0; i < number(directory, 2); ++i) {
    const std::uint64_t entry = directory + 2 + i * kEntryBytes;
    if (number(entry, 2) != kOrientationTag) continue;
    const std::uint64_t code = number(entry + 8, 2);
    return {.transpose = code >= 5 && code <= 8,
            .mirror_x = code == 2 || code == 3 || code == 6 || code == 7,
            .mirror_y = code == 3 || code == 4 || code == 7 || code == 8};
  }
  return {};
}

Image upright(const Image& image, Orientation orientation) {
  const Size size = orientation.transpose ? Size{image.size.height, image.size.width} : image.size;
  Image turned{size};
  turned.pixels.reserve(image.pixels.size());
  for (int y = 0; y < size.height; ++y) {
    for (int x = 0; x < size.width; ++x) {
      std::size_t column = orientation.mirror_x ? size.width - 1 - x : x;
      std::size_t row = orientation.mirror_y ? size.height - 1 - y : y;
      if (orientation.transpose) std::swap(column, row);
      turned.pixels.push_back(image.pixels[row * image.size.width + column]);
    }
  }
  return turned;
}

}  // namespace scree::importers
