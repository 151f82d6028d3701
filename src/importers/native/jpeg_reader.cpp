#include <cstdio>
// libjpeg's headers need the one above, and each other in this order.
#include <jpeglib.h>
// Its messages.
#include <jerror.h>

#include <array>
#include <csetjmp>
#include <optional>
#include <vector>

#include "base/catalogue.h"
#include "base/text.h"
#include "importers/native/codecs.h"
#include "importers/native/exif.h"
#include "io/picture_world.h"

namespace scree::importers {
namespace {

/// A progressive JPEG is held whole, and each of its scans may visit all of it.
constexpr long kMaxJpegMemory = 512L << 20;
constexpr int kMaxScans = 100;

/// libjpeg leaves by `longjmp`, so all that has a destructor lives here and not on the way.
class JpegReader {
 public:
  explicit JpegReader(std::string_view bytes) : bytes_(bytes) {
    jpeg_.err = jpeg_std_error(&errors_);
    jpeg_.client_data = this;
    errors_.error_exit = on_error;
    errors_.emit_message = on_message;
    progress_.progress_monitor = on_progress;
  }
  JpegReader(const JpegReader&) = delete;
  JpegReader& operator=(const JpegReader&) = delete;
  ~JpegReader() { jpeg_destroy_decompress(&jpeg_); }

  Result<Image> read(Size limit) {
    if (!attempt(&JpegReader::read_header)) return error_;
    const Status fits = check_source_size(jpeg_.image_width, jpeg_.image_height);
    if (!fits) return fits.error();
    const Orientation orientation = find_orientation();
    limit_ = orientation.transpose ? Size{limit.height, limit.width} : limit;
    if (!attempt(&JpegReader::start)) return error_;
    const Size size{static_cast<int>(jpeg_.output_width), static_cast<int>(jpeg_.output_height)};
    shrinker_.emplace(size, limit_);
    samples_.resize(static_cast<std::size_t>(size.width) * jpeg_.output_components);
    row_.resize(size.width);
    if (!attempt(&JpegReader::read_pixels)) return error_;
    return upright(shrinker_->finish(), orientation);
  }

 private:
  static JpegReader& owner(j_common_ptr jpeg) {
    return *static_cast<JpegReader*>(jpeg->client_data);
  }

  [[noreturn]] void give_up(Message message, const char* cause = "") {
    error_ = {tr(message, printable(cause))};
    std::longjmp(escape_, 1);
  }

  static void on_error(j_common_ptr jpeg) {
    if (jpeg->err->msg_code == JERR_NO_BACKING_STORE) {
      owner(jpeg).give_up(
          msg("the JPEG is too large: a progressive one may take up to 512 MiB to read"));
    }
    std::array<char, JMSG_LENGTH_MAX> text{};
    jpeg->err->format_message(jpeg, text.data());
    owner(jpeg).give_up(msg("the JPEG is damaged or of a kind that is not read: {cause}"),
                        text.data());
  }

  /// libjpeg would go on, and fill what is missing with grey. Lesser flaws are common and harmless.
  static void on_message(j_common_ptr jpeg, int /*level*/) {
    if (jpeg->err->msg_code == JWRN_JPEG_EOF || jpeg->err->msg_code == JWRN_HIT_MARKER) {
      owner(jpeg).give_up(msg("the JPEG is damaged: it is truncated"));
    }
  }

  static void on_progress(j_common_ptr jpeg) {
    if (owner(jpeg).jpeg_.input_scan_number > kMaxScans) {
      owner(jpeg).give_up(msg("the JPEG has too many scans: the limit is 100"));
    }
  }

  bool attempt(void (JpegReader::*work)()) {
    if (setjmp(escape_) != 0) return false;
    (this->*work)();
    return true;
  }

  void read_header() {
    jpeg_create_decompress(&jpeg_);
    jpeg_.mem->max_memory_to_use = kMaxJpegMemory;
    jpeg_.progress = &progress_;
    jpeg_mem_src(&jpeg_, reinterpret_cast<const unsigned char*>(bytes_.data()), bytes_.size());
    jpeg_save_markers(&jpeg_, JPEG_APP0 + 1, 0xFFFF);
    jpeg_read_header(&jpeg_, TRUE);
  }

  [[nodiscard]] Orientation find_orientation() const {
    for (jpeg_saved_marker_ptr at = jpeg_.marker_list; at != nullptr; at = at->next) {
      const std::string_view segment(reinterpret_cast<const char*>(at->data), at->data_length);
      if (segment.starts_with("Exif")) return read_orientation(segment);
    }
    return {};
  }

  void start() {
    if (jpeg_.out_color_space != JCS_CMYK) jpeg_.out_color_space = JCS_RGB;
    // Decoding at a half, a quarter or an eighth of the size is much quicker.
    const auto fills_limit = [&](unsigned divisor) {
      return static_cast<int>(jpeg_.image_width / divisor) >= limit_.width ||
             static_cast<int>(jpeg_.image_height / divisor) >= limit_.height;
    };
    jpeg_.scale_num = jpeg_.scale_denom = 1;
    while (jpeg_.scale_denom < 8 && fills_limit(jpeg_.scale_denom * 2)) jpeg_.scale_denom *= 2;
    jpeg_start_decompress(&jpeg_);
  }

  [[nodiscard]] std::uint32_t pixel_from(const JSAMPLE* sample) const {
    const auto channel = [&](int i) -> std::uint32_t {
      if (jpeg_.out_color_space == JCS_RGB) return sample[i];
      // Adobe stores the light that each ink leaves, and others the ink.
      const int flip = jpeg_.saw_Adobe_marker != 0 ? 0 : 255;
      return (sample[i] ^ flip) * (sample[3] ^ flip) / 255;
    };
    return 0xFF000000 | channel(2) << 16 | channel(1) << 8 | channel(0);
  }

  void read_pixels() {
    for (int y = 0; y < static_cast<int>(jpeg_.output_height); ++y) {
      JSAMPROW samples = samples_.data();
      jpeg_read_scanlines(&jpeg_, &samples, 1);
      for (std::uint32_t& pixel : row_) {
        pixel = pixel_from(samples);
        samples += jpeg_.output_components;
      }
      shrinker_->add({0, y}, 1, row_);
    }
  }

  std::string_view bytes_;
  Size limit_;
  Error error_;
  std::jmp_buf escape_{};
  jpeg_decompress_struct jpeg_{};
  jpeg_error_mgr errors_{};
  jpeg_progress_mgr progress_{};
  std::vector<JSAMPLE> samples_;
  std::vector<std::uint32_t> row_;
  std::optional<io::Shrinker> shrinker_;
};

}  // namespace

Result<Image> decode_jpeg(std::string_view bytes, Size limit) {
  return JpegReader(bytes).read(limit);
}

}  // namespace scree::importers
