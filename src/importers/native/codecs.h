// The libraries that a browser has no need of. Errors do not name the file.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "importers/importers.h"

namespace scree::importers {

/// Memory follows what the stream really holds, and that must not exceed what it states.
Result<std::string> bunzip2(Bzip2Stream stream);

/// Each is shrunk to fit `limit` while it is read, except for a PNG of Sandspiel's size.
Result<Image> decode_png(std::string_view bytes, Size limit);
/// Turned upright, if the camera noted how it was held.
Result<Image> decode_jpeg(std::string_view bytes, Size limit);

/// Limits the time that a small file can ask for.
inline Status check_source_size(std::int64_t width, std::int64_t height) {
  constexpr std::int64_t kMaxSide = 1'000'000;
  constexpr std::int64_t kMaxPixels = 500'000'000;
  if (width <= kMaxSide && height <= kMaxSide && width * height <= kMaxPixels) return Done{};
  return Error{"a picture of " + std::to_string(width) + "x" + std::to_string(height) +
               " is too large: the limits are a million pixels a side and 500 million in all"};
}

}  // namespace scree::importers
