#include "io/picture_world.h"

#include <algorithm>
#include <climits>
#include <utility>

#include "base/catalogue.h"

namespace scree::io {
namespace {

constexpr std::uint32_t kAlpha = 0xFF000000;

bool is_clear(std::uint32_t pixel) { return pixel >> 24 < 128; }

Color color_in(std::uint32_t pixel) {
  return {static_cast<std::uint8_t>(pixel), static_cast<std::uint8_t>(pixel >> 8),
          static_cast<std::uint8_t>(pixel >> 16)};
}

Size fitted(Size whole, Size limit) {
  if (whole.width <= limit.width && whole.height <= limit.height) return whole;
  const auto scaled = [](std::int64_t side, std::int64_t to, std::int64_t from) {
    return static_cast<int>(std::max<std::int64_t>(1, (side * to + from / 2) / from));
  };
  if (std::int64_t{whole.width} * limit.height > std::int64_t{whole.height} * limit.width) {
    return {limit.width, scaled(whole.height, limit.width, whole.width)};
  }
  return {scaled(whole.width, limit.height, whole.height), limit.height};
}

/// At most 16 lines go to each place, so that 16 bits hold a sum.
std::vector<int> destinations(int from, int to) {
  const int stride = ((from + to - 1) / to + 15) / 16;
  std::vector<int> places(from, -1);
  for (int line = 0; line < from; line += stride) {
    places[line] = static_cast<int>(std::int64_t{line} * to / from);
  }
  return places;
}

class NearestElement {
 public:
  explicit NearestElement(const Pack& pack) : known_(std::size_t{1} << kKnownBits) {
    for (int element = 0; element < pack.size(); ++element) {
      const ElementInfo& info = pack.info(static_cast<ElementId>(element));
      if (!info.hidden) choices_.emplace_back(static_cast<ElementId>(element), info.color);
    }
  }

  ElementId operator()(std::uint32_t pixel) {
    pixel |= kAlpha;
    auto& [last, element] = known_[pixel * 0x9E3779B1U >> (32 - kKnownBits)];
    if (std::exchange(last, pixel) != pixel) element = search(color_in(pixel));
    return element;
  }

 private:
  static constexpr int kKnownBits = 16;
  /// The background of Scree's own pictures is empty, but the shadows of a photograph are not.
  static constexpr int kBackgroundDistance = 3 * 3 * 3;

  [[nodiscard]] ElementId search(Color color) const {
    ElementId nearest = kEmpty;
    int least = INT_MAX;
    for (const auto& [element, own] : choices_) {
      const int red = own.red - color.red;
      const int green = own.green - color.green;
      const int blue = own.blue - color.blue;
      const int distance = red * red + green * green + blue * blue;
      if (distance >= least || (element == kEmpty && distance > kBackgroundDistance)) continue;
      least = distance;
      nearest = element;
    }
    return nearest;
  }

  std::vector<std::pair<ElementId, Color>> choices_;
  std::vector<std::pair<std::uint32_t, ElementId>> known_;
};

}  // namespace

Shrinker::Shrinker(Size whole, Size limit) : whole_(whole), image_{fitted(whole, limit)} {
  image_.pixels.resize(static_cast<std::size_t>(image_.size.width) * image_.size.height);
  if (image_.size == whole) return;
  columns_ = destinations(whole.width, image_.size.width);
  rows_ = destinations(whole.height, image_.size.height);
  sums_.resize(image_.pixels.size());
}

void Shrinker::add(Point start, int spacing, std::span<const std::uint32_t> pixels) {
  if (sums_.empty()) {
    std::uint32_t* row = &image_.pixels[static_cast<std::size_t>(start.y) * whole_.width];
    for (std::size_t i = 0; i < pixels.size(); ++i) row[start.x + i * spacing] = pixels[i];
    return;
  }
  if (rows_[start.y] < 0) return;
  Sum* row = &sums_[static_cast<std::size_t>(rows_[start.y]) * image_.size.width];
  for (std::size_t i = 0; i < pixels.size(); ++i) {
    const int column = columns_[start.x + i * spacing];
    if (column < 0) continue;
    Sum& sum = row[column];
    if (is_clear(pixels[i])) {
      ++sum.clear;
      continue;
    }
    const Color color = color_in(pixels[i]);
    sum.red += color.red;
    sum.green += color.green;
    sum.blue += color.blue;
    ++sum.opaque;
  }
}

Image Shrinker::finish() {
  for (std::size_t i = 0; i < sums_.size(); ++i) {
    const Sum& sum = sums_[i];
    if (sum.opaque == 0 || sum.opaque < sum.clear) continue;
    const auto mean = [&](std::uint32_t total) { return (total + sum.opaque / 2) / sum.opaque; };
    image_.pixels[i] = kAlpha | mean(sum.blue) << 16 | mean(sum.green) << 8 | mean(sum.red);
  }
  return std::move(image_);
}

Result<World> world_from_picture(const Image& picture, const Pack& pack,
                                 const PictureOptions& options) {
  if (const Status fits = check_world_size(options.fit_within); !fits) return fits.error();
  if (picture.pixels.empty()) return Error{tr("the picture has no pixels")};
  Shrinker shrinker(picture.size, options.fit_within);
  const auto width = static_cast<std::size_t>(picture.size.width);
  for (int y = 0; y < picture.size.height; ++y) {
    shrinker.add({0, y}, 1, {&picture.pixels[y * width], width});
  }
  const Image image = shrinker.finish();

  const Size size = options.pad ? options.fit_within : image.size;
  Result<World> world = World::create(pack, {.size = size, .seed = options.seed});
  if (!world) return world;
  // A picture was not drawn to stand up.
  world->set_solids(Solids::kStay);
  const Point corner{(size.width - image.size.width) / 2, size.height - image.size.height};
  NearestElement nearest(pack);
  const std::uint32_t* pixel = image.pixels.data();
  for (int y = 0; y < image.size.height; ++y) {
    for (int x = 0; x < image.size.width; ++x, ++pixel) {
      if (is_clear(*pixel)) continue;
      const Point at{corner.x + x, corner.y + y};
      world->paint(at, {.element = options.tinted ? *options.tinted : nearest(*pixel)});
      if (options.tinted) world->set_tint(at, color_in(*pixel));
    }
  }
  return world;
}

}  // namespace scree::io
