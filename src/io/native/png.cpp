#include <png.h>

#include <vector>

#include "base/catalogue.h"
#include "io/native/pictures.h"

namespace scree::io {
namespace {

/// libpng leaves by `longjmp` on an error, so nothing here may have a destructor.
bool write_png(png_structp png, png_infop info, const Image& image, int scale, png_bytep row) {
  if (setjmp(png_jmpbuf(png)) != 0) return false;
  png_set_IHDR(png, info, image.size.width * scale, image.size.height * scale, 8,
               PNG_COLOR_TYPE_RGB, PNG_INTERLACE_NONE, PNG_COMPRESSION_TYPE_DEFAULT,
               PNG_FILTER_TYPE_DEFAULT);
  // Cells are flat colours, which the other filters only blur into noise.
  png_set_filter(png, 0, scale > 1 ? PNG_FILTER_NONE | PNG_FILTER_UP : PNG_FILTER_NONE);
  png_write_info(png, info);
  const std::uint32_t* pixel = image.pixels.data();
  for (int y = 0; y < image.size.height; ++y) {
    png_bytep out = row;
    for (int x = 0; x < image.size.width; ++x, ++pixel) {
      for (int i = 0; i < 3 * scale; ++i) *out++ = static_cast<png_byte>(*pixel >> (i % 3 * 8));
    }
    for (int i = 0; i < scale; ++i) png_write_row(png, row);
  }
  png_write_end(png, nullptr);
  return true;
}

}  // namespace

Status check_picture_size(Size size, int scale) {
  const std::int64_t width = std::int64_t{size.width} * scale;
  const std::int64_t height = std::int64_t{size.height} * scale;
  if (scale > 0 && width > 0 && height > 0 && width <= kMaxPictureSide &&
      height <= kMaxPictureSide && width * height <= kMaxPicturePixels) {
    return Done{};
  }
  return Error{
      tr("a picture of {width}x{height} pixels is beyond the limits: 1 to {side} a side, and "
         "{pixels} in all",
         width, height, kMaxPictureSide, kMaxPicturePixels)};
}

Result<std::string> encode_png(const Image& image, int scale) {
  if (const Status fits = check_picture_size(image.size, scale); !fits) return fits.error();
  std::string bytes;
  std::vector<png_byte> row(std::size_t{3} * image.size.width * scale);
  png_structp png = png_create_write_struct(PNG_LIBPNG_VER_STRING, nullptr, nullptr, nullptr);
  png_infop info = png_create_info_struct(png);
  const auto append = [](png_structp writer, png_bytep data, std::size_t count) {
    static_cast<std::string*>(png_get_io_ptr(writer))->append(data, data + count);
  };
  png_set_write_fn(png, &bytes, append, [](png_structp) {});
  const bool written = info != nullptr && write_png(png, info, image, scale, row.data());
  png_destroy_write_struct(&png, &info);
  if (!written) return Error{tr("there is not enough memory to make the PNG")};
  return bytes;
}

}  // namespace scree::io
