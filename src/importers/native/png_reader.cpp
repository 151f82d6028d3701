#include <png.h>

#include <cstring>
#include <optional>
#include <vector>

#include "base/catalogue.h"
#include "base/text.h"
#include "importers/native/codecs.h"
#include "io/picture_world.h"

namespace scree::importers {
namespace {

/// libpng leaves by `longjmp`, so all that has a destructor lives here and not on the way.
class PngReader {
 public:
  explicit PngReader(std::string_view bytes)
      : rest_(bytes),
        png_(png_create_read_struct(PNG_LIBPNG_VER_STRING, this, on_error, on_warning)),
        info_(png_create_info_struct(png_)) {}
  PngReader(const PngReader&) = delete;
  PngReader& operator=(const PngReader&) = delete;
  ~PngReader() { png_destroy_read_struct(&png_, &info_, nullptr); }

  Result<Image> read(Size limit) {
    if (info_ == nullptr) return Error{tr("there is not enough memory")};
    if (!attempt(&PngReader::read_header)) return error_;
    if (const Status fits = check_source_size(size_.width, size_.height); !fits)
      return fits.error();
    shrinker_.emplace(size_, size_ == kSandspielSize ? size_ : limit);
    row_.resize(size_.width);
    if (!attempt(&PngReader::read_pixels)) return error_;
    return shrinker_->finish();
  }

 private:
  static void on_error(png_structp png, const char* message) {
    static_cast<PngReader*>(png_get_error_ptr(png))->error_ = {
        tr("the PNG is damaged: {cause}", printable(message))};
    png_longjmp(png, 1);
  }

  static void on_warning(png_structp /*png*/, const char* /*message*/) {}

  static void on_read(png_structp png, png_bytep to, std::size_t count) {
    auto* reader = static_cast<PngReader*>(png_get_io_ptr(png));
    std::string_view& rest = reader->rest_;
    if (count > rest.size()) {
      reader->error_ = {tr("the PNG is damaged: it is truncated")};
      png_longjmp(png, 1);
    }
    std::memcpy(to, rest.data(), count);
    rest.remove_prefix(count);
  }

  bool attempt(void (PngReader::*work)()) {
    if (setjmp(png_jmpbuf(png_)) != 0) return false;
    (this->*work)();
    return true;
  }

  void read_header() {
    png_set_read_fn(png_, this, on_read);
    png_set_user_limits(png_, PNG_UINT_31_MAX, PNG_UINT_31_MAX);
    // Skips colour profiles and texts, which may unpack to any size, but not transparency.
    png_set_keep_unknown_chunks(png_, PNG_HANDLE_CHUNK_NEVER, nullptr, -1);
    png_read_info(png_, info_);
    size_ = {static_cast<int>(png_get_image_width(png_, info_)),
             static_cast<int>(png_get_image_height(png_, info_))};
  }

  void read_pixels() {
    png_set_expand(png_);
    png_set_scale_16(png_);
    png_set_gray_to_rgb(png_);
    png_set_add_alpha(png_, 0xFF, PNG_FILLER_AFTER);
    png_read_update_info(png_, info_);
    if (png_get_interlace_type(png_, info_) == PNG_INTERLACE_NONE) return read_pass({0, 0}, {1, 1});
    for (int pass = 0; pass < PNG_INTERLACE_ADAM7_PASSES; ++pass) {
      read_pass({PNG_PASS_START_COL(pass), PNG_PASS_START_ROW(pass)},
                {PNG_PASS_COL_OFFSET(pass), PNG_PASS_ROW_OFFSET(pass)});
    }
  }

  void read_pass(Point start, Size spacing) {
    const std::size_t count = (size_.width - start.x + spacing.width - 1) / spacing.width;
    for (int y = start.y; count > 0 && y < size_.height; y += spacing.height) {
      png_read_row(png_, reinterpret_cast<png_bytep>(row_.data()), nullptr);
      shrinker_->add({start.x, y}, spacing.width, {row_.data(), count});
    }
  }

  std::string_view rest_;
  Error error_;
  png_structp png_;
  png_infop info_;
  Size size_;
  std::vector<std::uint32_t> row_;
  std::optional<io::Shrinker> shrinker_;
};

}  // namespace

Result<Image> decode_png(std::string_view bytes, Size limit) {
  return PngReader(bytes).read(limit);
}

}  // namespace scree::importers
