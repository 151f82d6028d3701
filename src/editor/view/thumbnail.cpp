#include "editor/view/thumbnail.h"

#include <algorithm>

#include "render/pixel.h"

namespace scree::editor {

int stride_to_fit(Size world, Size limit) {
  return std::max((world.width - 1) / limit.width, (world.height - 1) / limit.height) + 1;
}

Image thumbnail_of(const World& world) {
  const int stride = stride_to_fit(world.size(), kThumbnailSize);
  if (stride == 1) return render(world);

  // Drawn twice as large and averaged, so that thin walls still show.
  const Image large = render(world, {.stride = (stride + 1) / 2});
  const auto at = [&](int x, int y) {
    return large.pixels[std::min(y, large.size.height - 1) * large.size.width +
                        std::min(x, large.size.width - 1)];
  };
  Image small{{(large.size.width + 1) / 2, (large.size.height + 1) / 2}};
  for (int y = 0; y < large.size.height; y += 2) {
    for (int x = 0; x < large.size.width; x += 2) {
      small.pixels.push_back(detail::mix(detail::mix(at(x, y), at(x + 1, y), 128),
                                         detail::mix(at(x, y + 1), at(x + 1, y + 1), 128), 128));
    }
  }
  return small;
}

}  // namespace scree::editor
