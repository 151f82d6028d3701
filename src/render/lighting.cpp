#include "render/lighting.h"

#include <algorithm>
#include <array>
#include <cstring>
#include <utility>

namespace scree::detail {
namespace {

constexpr int kChannels = 4;

/// Each blur is twice as wide as the last, and the glow is their weighted sum: a bright core with a
/// long, faint skirt. The weights add up to 16, all that 16 bits have room for.
struct Blur {
  int reach;  ///< In nodes.
  std::uint16_t weight;
};
constexpr std::array<Blur, 4> kBlurs{{{1, 3}, {2, 3}, {4, 4}, {8, 6}}};
constexpr int kBorder = kNodesInPatch;

/// Light is compressed toward this brightness, and reaches half of it at `kHalfLight`. A lone spark
/// then shows, and a sea of lava does not blind.
constexpr int kBrightest = 235;
constexpr int kHalfLight = 15000;
constexpr auto kGains = [] {
  std::array<std::uint16_t, 256> gains{};
  for (int level = 0; level < 256; ++level)
    gains[level] = (kBrightest << 16) / (level * 256 + 255 + kHalfLight);
  return gains;
}();

void blur(const std::uint16_t* __restrict from, std::uint16_t* __restrict to, std::ptrdiff_t count,
          std::ptrdiff_t apart) {
  for (std::ptrdiff_t i = 0; i < count; ++i) {
    to[i] = static_cast<std::uint16_t>(from[i - apart] + 2 * from[i] + from[i + apart] + 2) >> 2;
  }
}

void accumulate(const std::uint16_t* __restrict from, std::uint16_t* __restrict to,
                std::ptrdiff_t count, std::uint16_t weight) {
  for (std::ptrdiff_t i = 0; i < count; ++i) to[i] += from[i] * weight;
}

Pixel compressed(const std::uint16_t* light) {
  const Pixel gain = kGains[std::max({light[0], light[1], light[2]}) >> 8];
  return light[0] * gain >> 16 | (light[1] * gain >> 16) << 8 | (light[2] * gain >> 16) << 16;
}

/// Halfway between two pixels, channel by channel.
Pixel average(Pixel a, Pixel b) { return (a & b) + ((a ^ b) >> 1 & 0x7F7F7F7F); }

}  // namespace

std::size_t Lighting::place(int x, int y) const { return (y + kBorder) * pitch_ + x; }

void Lighting::resize(Size patches, Size pixels) {
  size_ = {patches.width * kNodesInPatch, patches.height * kNodesInPatch};
  whole_ = {std::max(pixels.width / kNode, 1), std::max(pixels.height / kNode, 1)};
  pitch_ = size_.width + kBorder;
  const std::size_t nodes = place(0, size_.height + kBorder);
  presences_.assign(nodes, 0);
  for (Result* result : {&now_, &before_}) {
    result->glow.assign(nodes, 0);
    result->depth.assign(nodes, 0);
  }
}

void Lighting::spread() {
  std::swap(now_, before_);
  spread_glow();
  spread_depth();
  repeat_edges(now_.glow);
  repeat_edges(now_.depth);
}

void Lighting::spread_glow() {
  std::fill(now_.glow.begin(), now_.glow.end(), 0);
  const auto shines = [&](int row) {
    Presence all = 0;
    for (int x = 0; x < size_.width; ++x) all |= presences_[place(x, row)];
    return (all & kLightFields) != 0;
  };
  int top = 0;
  int bottom = size_.height;
  while (top < bottom && !shines(top)) ++top;
  while (top < bottom && !shines(bottom - 1)) --bottom;
  if (top == bottom) return;

  // Only the rows that the light can reach are blurred, between two dark borders.
  const std::size_t first = place(0, std::max(top - kBorder, 0));
  const std::size_t nodes = place(0, std::min(bottom + kBorder, size_.height)) - first;
  const auto count = static_cast<std::ptrdiff_t>(nodes * kChannels);
  const auto row = static_cast<std::ptrdiff_t>(pitch_ * kChannels);
  const std::ptrdiff_t border = row * kBorder;
  for (std::vector<std::uint16_t>* buffer : {&blurred_, &half_blurred_}) {
    buffer->resize(count + 2 * border);
    std::fill(buffer->end() - border, buffer->end(), 0);
    std::fill_n(buffer->begin(), border, 0);
  }
  sum_.assign(count, 0);
  std::uint16_t* const blurred = &blurred_[border];
  std::memcpy(blurred, &presences_[first], nodes * sizeof(Presence));
  for (const Blur& each : kBlurs) {
    blur(blurred, &half_blurred_[border], count, std::ptrdiff_t{each.reach} * kChannels);
    blur(&half_blurred_[border], blurred, count, each.reach * row);
    accumulate(blurred, sum_.data(), count, each.weight);
  }
  for (std::size_t node = 0; node < nodes; ++node)
    now_.glow[first + node] = compressed(&sum_[node * kChannels]);
}

// Daylight falls from above and fans out a little. Matter dims it, and open space restores it.
void Lighting::spread_depth() {
  std::vector<std::uint16_t> above(size_.width + 2);
  std::vector<std::uint16_t> here(above.size());
  for (int y = 0; y < size_.height; ++y) {
    const Presence* const presences = &presences_[place(0, std::min(y, whole_.height - 1))];
    Pixel* const depths = &now_.depth[place(0, y)];
    for (int x = 0; x < whole_.width; ++x) {
      const auto cover = static_cast<std::uint16_t>(presences[x] >> kCoverShift & 31);
      const auto fallen = static_cast<std::uint16_t>(
          static_cast<std::uint16_t>(above[x] + 2 * above[x + 1] + above[x + 2]) >> 2);
      const auto dimmed =
          static_cast<std::uint16_t>(fallen + (static_cast<std::uint16_t>(4095 - fallen) >> 3));
      here[x + 1] = static_cast<std::uint16_t>(dimmed * cover) >> 4;
    }
    std::fill(here.begin() + whole_.width + 1, here.end(), here[whole_.width]);
    for (int x = 0; x < size_.width; ++x) {
      const Pixel depth = here[x + 1] >> 4;
      depths[x] = depth | depth << 8 | depth << 16;
    }
    here.front() = here[1];
    std::swap(above, here);
  }
}

void Lighting::repeat_edges(std::vector<Pixel>& nodes) const {
  for (int y = 0; y < size_.height; ++y) {
    nodes[place(-1, y)] = nodes[place(0, y)];
    nodes[place(size_.width, y)] = nodes[place(size_.width - 1, y)];
  }
  std::copy_n(&nodes[place(-1, 0)], size_.width + 2, &nodes[place(-1, -1)]);
  std::copy_n(&nodes[place(-1, size_.height - 1)], size_.width + 2,
              &nodes[place(-1, size_.height)]);
}

bool Lighting::changed(Point patch) const {
  for (int y = -1; y <= kNodesInPatch; ++y) {
    const std::size_t at = place(patch.x * kNodesInPatch - 1, patch.y * kNodesInPatch + y);
    constexpr std::size_t kBytes = (kNodesInPatch + 2) * sizeof(Pixel);
    if (std::memcmp(&now_.glow[at], &before_.glow[at], kBytes) != 0 ||
        std::memcmp(&now_.depth[at], &before_.depth[at], kBytes) != 0) {
      return true;
    }
  }
  return false;
}

bool Lighting::glows(Point patch) const {
  for (int y = -1; y <= kNodesInPatch; ++y) {
    const std::size_t at = place(patch.x * kNodesInPatch - 1, patch.y * kNodesInPatch + y);
    if (any_set(&now_.glow[at], kNodesInPatch + 2)) return true;
  }
  return false;
}

// A node lies in the middle of its four pixels, which are an eighth or three eighths of the way
// to the node on their side.
void Lighting::stretch(const std::vector<Pixel>& nodes, int column, int row,
                       Pixel* __restrict pixels) const {
  const Pixel* const from = &nodes[place(column * kNodesInPatch, row)];
  for (std::ptrdiff_t i = 0; i < kNodesInPatch; ++i) {
    const Pixel left_half = average(from[i], from[i - 1]);
    const Pixel right_half = average(from[i], from[i + 1]);
    const Pixel left_quarter = average(from[i], left_half);
    const Pixel right_quarter = average(from[i], right_half);
    pixels[i * kNode] = average(left_quarter, left_half);
    pixels[i * kNode + 1] = average(left_quarter, from[i]);
    pixels[i * kNode + 2] = average(right_quarter, from[i]);
    pixels[i * kNode + 3] = average(right_quarter, right_half);
  }
}

}  // namespace scree::detail
