// Choosing a few colours to stand for many.
#pragma once

#include <cstdint>
#include <unordered_map>
#include <vector>

#include "scree/pack.h"

namespace scree::io {

struct ColorTable {
  std::vector<Color> colors;
  std::unordered_map<std::uint32_t, std::uint8_t> index_of;  ///< By pixel.
};

/// At most `most` colours for pixels that occur so many times each. Exact if they are that few.
ColorTable choose_color_table(const std::unordered_map<std::uint32_t, std::uint32_t>& counts,
                              int most);

}  // namespace scree::io
