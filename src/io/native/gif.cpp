#include <gif_lib.h>

#include <algorithm>
#include <array>
#include <utility>

#include "base/catalogue.h"
#include "base/text.h"
#include "io/native/color_table.h"
#include "io/native/pictures.h"

namespace scree::io {
namespace {

constexpr std::size_t kMaxGifBytes = std::size_t{512} << 20;
constexpr int kGifColors = 256;

}  // namespace

struct GifWriter::Impl {
  int delay = 0;
  int scale = 1;
  std::string bytes{};
  GifFileType* gif = nullptr;
  Image previous{};

  ~Impl() { close(); }

  bool close() {
    int cause = 0;
    return gif != nullptr && EGifCloseFile(std::exchange(gif, nullptr), &cause) == GIF_OK;
  }

  bool begin(Size size) {
    const auto append = [](GifFileType* file, const GifByteType* data, int count) {
      static_cast<std::string*>(file->UserData)->append(data, data + count);
      return count;
    };
    int cause = 0;
    gif = EGifOpen(&bytes, append, &cause);
    if (gif == nullptr) return false;
    EGifSetGifVersion(gif, true);
    constexpr std::array<GifByteType, 3> kLoopForEver{1, 0, 0};
    return EGifPutScreenDesc(gif, size.width * scale, size.height * scale, 8, 0, nullptr) != 0 &&
           EGifPutExtensionLeader(gif, APPLICATION_EXT_FUNC_CODE) != 0 &&
           EGifPutExtensionBlock(gif, 11, "NETSCAPE2.0") != 0 &&
           EGifPutExtensionBlock(gif, 3, kLoopForEver.data()) != 0 &&
           EGifPutExtensionTrailer(gif) != 0;
  }

  /// A pixel of the image, unless the previous frame shows it already.
  [[nodiscard]] std::optional<std::uint32_t> changed(const Image& image, int x, int y) const {
    const std::size_t at = static_cast<std::size_t>(y) * image.size.width + x;
    if (!previous.pixels.empty() && previous.pixels[at] == image.pixels[at]) return std::nullopt;
    return image.pixels[at];
  }

  /// The index after the palette's last colour is transparent.
  bool put_header(Rect area, const ColorTable& palette) {
    const auto transparent = static_cast<int>(palette.colors.size());
    const GraphicsControlBlock control{
        DISPOSE_DO_NOT, false, delay, previous.pixels.empty() ? NO_TRANSPARENT_COLOR : transparent};
    std::array<GifByteType, 4> extension{};
    EGifGCBToExtension(&control, extension.data());
    std::array<GifColorType, kGifColors> colors{};
    std::transform(palette.colors.begin(), palette.colors.end(), colors.begin(), [](Color color) {
      return GifColorType{color.red, color.green, color.blue};
    });
    const int bits = GifBitSize(transparent + 1);
    const ColorMapObject map{1 << bits, bits, false, colors.data()};
    return EGifPutExtension(gif, GRAPHICS_EXT_FUNC_CODE, 4, extension.data()) != 0 &&
           EGifPutImageDesc(gif, area.x * scale, area.y * scale, area.width * scale,
                            area.height * scale, false, &map) != 0;
  }

  bool put_frame(const Image& image) {
    std::unordered_map<std::uint32_t, std::uint32_t> counts;
    Point first{image.size.width, image.size.height};
    Point last{0, 0};
    for (int y = 0; y < image.size.height; ++y) {
      for (int x = 0; x < image.size.width; ++x) {
        const auto pixel = changed(image, x, y);
        if (!pixel) continue;
        ++counts[*pixel];
        first = {std::min(first.x, x), std::min(first.y, y)};
        last = {std::max(last.x, x), y};
      }
    }
    if (counts.empty()) first = last;  // A still frame is one transparent pixel.
    const Rect area{first.x, first.y, last.x - first.x + 1, last.y - first.y + 1};
    const ColorTable palette = choose_color_table(counts, kGifColors - 1);
    if (!put_header(area, palette)) return false;

    std::vector<GifPixelType> row;
    for (int y = area.y; y < area.bottom(); ++y) {
      row.clear();
      for (int x = area.x; x < area.right(); ++x) {
        const auto pixel = changed(image, x, y);
        row.insert(
            row.end(), scale,
            pixel ? palette.index_of.at(*pixel) : static_cast<GifPixelType>(palette.colors.size()));
      }
      for (int i = 0; i < scale; ++i) {
        if (EGifPutLine(gif, row.data(), area.width * scale) == 0) return false;
      }
    }
    return true;
  }
};

GifWriter::GifWriter(int delay, int scale) : impl_(std::make_unique<Impl>()) {
  impl_->delay = delay;
  impl_->scale = scale;
}
GifWriter::GifWriter(GifWriter&& other) noexcept = default;
GifWriter& GifWriter::operator=(GifWriter&& other) noexcept = default;
GifWriter::~GifWriter() = default;

Status GifWriter::add_frame(const Image& image) {
  Impl& impl = *impl_;
  if (Status fits = check_picture_size(image.size, impl.scale); !fits) return fits;
  if (impl.gif != nullptr && image.size != impl.previous.size) {
    return Error{tr("the frames of a GIF must all have one size")};
  }
  if (impl.bytes.size() > kMaxGifBytes) {
    return Error{tr("the GIF has reached the limit of {limit}", mebibytes(kMaxGifBytes))};
  }
  if ((impl.gif == nullptr && !impl.begin(image.size)) || !impl.put_frame(image)) {
    return Error{tr("there is not enough memory to make the GIF")};
  }
  impl.previous = image;
  return Done{};
}

Result<std::string> GifWriter::finish() {
  if (!impl_->close()) return Error{tr("the GIF has no frames")};
  return std::move(impl_->bytes);
}

}  // namespace scree::io
