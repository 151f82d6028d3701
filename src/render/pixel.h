// Arithmetic on the pixels of an `Image`.
#pragma once

#include <algorithm>
#include <cstdint>

#include "scree/pack.h"

namespace scree::detail {

using Pixel = std::uint32_t;

inline constexpr Pixel kOpaque = 0xFF000000;

/// Channels beyond 0 to 255 are cut to that.
constexpr Pixel pixel_of(int red, int green, int blue) {
  const auto cut = [](int channel) { return static_cast<Pixel>(std::clamp(channel, 0, 255)); };
  return kOpaque | cut(blue) << 16 | cut(green) << 8 | cut(red);
}

/// The colour, made `lighter` by so much of 255.
constexpr Pixel pixel_of(Color color, int lighter = 0) {
  return pixel_of(color.red + lighter, color.green + lighter, color.blue + lighter);
}

constexpr Color color_of(Pixel pixel) {
  return {static_cast<std::uint8_t>(pixel), static_cast<std::uint8_t>(pixel >> 8),
          static_cast<std::uint8_t>(pixel >> 16)};
}

/// The pixel `share` 256ths of the way from one to the other.
constexpr Pixel mix(Pixel from, Pixel to, int share) {
  constexpr Pixel kEven = 0x00FF00FF;
  const auto more = static_cast<Pixel>(share);
  const Pixel less = 256 - more;
  const Pixel even = ((from & kEven) * less + (to & kEven) * more) >> 8;
  const Pixel odd = (from >> 8 & kEven) * less + (to >> 8 & kEven) * more;
  return (even & kEven) | (odd & ~kEven);
}

/// So many 256ths of each of its channels.
constexpr Pixel scaled(Pixel pixel, int share) { return mix(0, pixel, share); }

constexpr int alpha_of(Pixel pixel) { return static_cast<int>(pixel >> 24); }
constexpr Pixel with_alpha(Pixel pixel, int alpha) {
  return (pixel & ~kOpaque) | static_cast<Pixel>(alpha) << 24;
}
/// The same in 256ths, so that what is opaque hides all.
constexpr int cover_of(Pixel pixel) { return static_cast<int>((pixel >> 24) + (pixel >> 31)); }

/// A pixel's four channels with 16 bits each, so that many can be summed as one number.
using WidePixel = std::uint64_t;

constexpr WidePixel widened(Pixel pixel) {
  const WidePixel halves = (pixel | WidePixel{pixel} << 16) & 0x0000'FFFF'0000'FFFF;
  return (halves | halves << 8) & 0x00FF'00FF'00FF'00FF;
}
constexpr int channel_of(WidePixel pixel, int channel) {
  return static_cast<int>(pixel >> 16 * channel & 0xFFFF);
}
constexpr int brightest_of(WidePixel pixel) {
  return std::max(std::max(channel_of(pixel, 0), channel_of(pixel, 1)), channel_of(pixel, 2));
}

}  // namespace scree::detail
