// Splits the group of colours with the largest squared error at its mean, until there are enough.
#include "io/native/color_table.h"

#include <algorithm>
#include <array>
#include <span>

namespace scree::io {
namespace {

using Swatch = std::pair<std::uint32_t, std::uint32_t>;  // A pixel, and how often it occurs.

int channel_of(const Swatch& swatch, int channel) {
  return static_cast<int>(swatch.first >> (8 * channel) & 0xFF);
}

struct Group {
  std::span<Swatch> swatches;
  std::array<int, 3> mean{};  ///< Rounded down.
  int widest = 0;             ///< The channel with the largest error.
  std::int64_t error = 0;

  explicit Group(std::span<Swatch> members) : swatches(members) {
    for (int channel = 0; channel < 3; ++channel) {
      std::int64_t weight = 0;
      std::int64_t sum = 0;
      std::int64_t squares = 0;
      for (const Swatch& swatch : swatches) {
        const std::int64_t value = channel_of(swatch, channel);
        weight += swatch.second;
        sum += value * swatch.second;
        squares += value * value * swatch.second;
      }
      const std::int64_t middle = sum / std::max<std::int64_t>(weight, 1);
      mean[channel] = static_cast<int>(middle);
      const std::int64_t spread = squares - 2 * middle * sum + middle * middle * weight;
      if (spread > error) {
        error = spread;
        widest = channel;
      }
    }
  }
};

}  // namespace

ColorTable choose_color_table(const std::unordered_map<std::uint32_t, std::uint32_t>& counts,
                              int most) {
  std::vector<Swatch> swatches(counts.begin(), counts.end());
  std::vector<Group> groups{Group(swatches)};
  while (static_cast<int>(groups.size()) < most) {
    Group& worst = *std::max_element(groups.begin(), groups.end(),
                                     [](auto& a, auto& b) { return a.error < b.error; });
    if (worst.error == 0) break;
    const auto all = worst.swatches;
    const auto split = std::partition(all.begin(), all.end(), [&](const Swatch& swatch) {
      return channel_of(swatch, worst.widest) <= worst.mean[worst.widest];
    });
    worst = Group({all.begin(), split});
    groups.emplace_back(std::span(split, all.end()));
  }

  ColorTable palette;
  for (const Group& group : groups) {
    for (const Swatch& swatch : group.swatches) {
      palette.index_of[swatch.first] = static_cast<std::uint8_t>(palette.colors.size());
    }
    const auto mean = [&](int channel) { return static_cast<std::uint8_t>(group.mean[channel]); };
    palette.colors.push_back({mean(0), mean(1), mean(2)});
  }
  return palette;
}

}  // namespace scree::io
