// A decoded picture as a world. Its pixels are neither premultiplied nor colour-managed.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "scree/render.h"
#include "scree/world.h"

namespace scree::io {

struct PictureOptions {
  Size fit_within{1920, 1080};  ///< A larger picture is shrunk; none is enlarged.
  /// Makes every cell this element, tinted to match. Otherwise a cell is the element whose colour
  /// is nearest, or empty where the picture shows the empty cell's own colour.
  std::optional<ElementId> tinted{};
  /// Makes the world as large as `fit_within`, with the picture in the middle of its floor.
  bool pad = false;
  std::uint64_t seed = 1;
};

/// Pixels that are more than half transparent become empty cells.
Result<World> world_from_picture(const Image& picture, const Pack& pack,
                                 const PictureOptions& options = {});

/// Averages a picture down as its pixels arrive, in any order, so that it is never held whole.
class Shrinker {
 public:
  /// The result has the shape of `whole`, and fits in `limit`.
  Shrinker(Size whole, Size limit);

  /// Takes pixels of one row: the first is at `start`, and they are `spacing` columns apart.
  void add(Point start, int spacing, std::span<const std::uint32_t> pixels);
  /// Each pixel is opaque, or else 0. One that is kept at its size keeps its alpha. Call it once.
  Image finish();

 private:
  struct Sum {
    std::uint16_t red = 0;
    std::uint16_t green = 0;
    std::uint16_t blue = 0;
    std::uint16_t opaque = 0;
    std::uint16_t clear = 0;
  };

  Size whole_;
  Image image_;
  std::vector<int> columns_;  ///< Where each column and row of the whole goes; -1 if nowhere.
  std::vector<int> rows_;
  std::vector<Sum> sums_;  ///< Empty if the picture keeps its size.
};

}  // namespace scree::io
