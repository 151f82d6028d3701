// Images as PNG and GIF. Each pixel becomes a square of `scale` pixels a side, and is opaque.
#pragma once

#include <cstdint>
#include <memory>
#include <string>

#include "scree/render.h"

namespace scree::io {

/// The limits on a picture, once scaled.
inline constexpr int kMaxPictureSide = 32768;
inline constexpr std::int64_t kMaxPicturePixels = std::int64_t{1} << 28;

/// Whether a picture would be within the limits; the error states them.
Status check_picture_size(Size size, int scale);

Result<std::string> encode_png(const Image& image, int scale = 1);

/// An animation that loops for ever. Each frame is compressed as it comes, and only where it
/// differs from the one before.
class GifWriter {
 public:
  /// A frame lasts `delay` hundredths of a second.
  explicit GifWriter(int delay, int scale = 1);
  GifWriter(GifWriter&& other) noexcept;
  GifWriter& operator=(GifWriter&& other) noexcept;
  ~GifWriter();

  /// Every frame has the size of the first. Fails, adding nothing, once the GIF is too large.
  Status add_frame(const Image& image);
  /// The bytes of the file, which needs at least one frame. Call it once.
  Result<std::string> finish();

 private:
  struct Impl;
  std::unique_ptr<Impl> impl_;
};

}  // namespace scree::io
