#include "io/save/tile_codec.h"

#include <algorithm>
#include <array>
#include <cstring>

namespace scree::io {
namespace {

/// A lane is one byte from each value. Its first byte is one of these, or from 1 to
/// `kMaxLanePalette` the number of different bytes that it holds.
constexpr std::uint8_t kZeroLane = 0;
constexpr std::size_t kMaxLanePalette = 16;
constexpr std::uint8_t kRunsLane = 17;
constexpr std::uint8_t kRawLane = 18;

using Lane = std::array<std::uint8_t, kTileCells>;

std::size_t index_bits(std::size_t colors) {
  return colors <= 1 ? 0 : colors == 2 ? 1 : colors <= 4 ? 2 : 4;
}

void put_constant(std::string& out, std::uint8_t byte) {
  out += static_cast<char>(byte == 0 ? kZeroLane : 1);
  if (byte != 0) out += static_cast<char>(byte);
}

void put_runs(std::string& out, std::span<const std::uint8_t> lane) {
  out += static_cast<char>(kRunsLane);
  for (std::size_t start = 0, end = 0; start < lane.size(); start = end) {
    while (end < lane.size() && lane[end] == lane[start]) ++end;
    out += static_cast<char>(lane[start]);
    put_number(out, end - start - 1);
  }
}

void put_indexed(std::string& out, std::span<const std::uint8_t> lane, std::string_view palette) {
  std::array<std::uint8_t, 256> index{};
  for (std::size_t i = 0; i < palette.size(); ++i) {
    index[static_cast<std::uint8_t>(palette[i])] = static_cast<std::uint8_t>(i);
  }
  const std::size_t bits = index_bits(palette.size());
  std::array<char, kTileCells / 2> packed;
  std::size_t size = 0;
  for (std::size_t i = 0; i < lane.size();) {
    unsigned byte = 0;
    for (std::size_t shift = 0; shift < 8 && i < lane.size(); shift += bits) {
      byte |= unsigned{index[lane[i++]]} << shift;
    }
    packed[size++] = static_cast<char>(byte);
  }
  out += static_cast<char>(palette.size());
  out.append(palette).append(packed.data(), size);
}

void put_lane(std::string& out, std::span<const std::uint8_t> lane) {
  unsigned runs = 1;
  for (std::size_t i = 1; i < lane.size(); ++i) runs += lane[i] != lane[i - 1] ? 1 : 0;
  if (runs == 1) {
    put_constant(out, lane[0]);
    return;
  }
  std::array<bool, 256> used{};
  for (const std::uint8_t byte : lane) used[byte] = true;
  std::string palette;
  for (std::size_t byte = 0; byte < used.size() && palette.size() <= kMaxLanePalette; ++byte) {
    if (used[byte]) palette += static_cast<char>(byte);
  }
  const bool indexed = palette.size() <= kMaxLanePalette;
  const std::size_t plain_size =
      indexed ? palette.size() + lane.size() * index_bits(palette.size()) / 8 : lane.size();
  if (std::size_t{2} * runs < plain_size) {
    put_runs(out, lane);
  } else if (indexed) {
    put_indexed(out, lane, palette);
  } else {
    out += static_cast<char>(kRawLane);
    out.append(reinterpret_cast<const char*>(lane.data()), lane.size());
  }
}

void read_indexed(ByteReader& in, std::size_t colors, std::span<std::uint8_t> lane) {
  const std::size_t bits = index_bits(colors);
  std::array<std::uint8_t, kMaxLanePalette> palette{};
  for (std::size_t i = 0; i < colors; ++i) palette[i] = in.byte();
  const std::string_view packed = in.bytes((lane.size() * bits + 7) / 8);
  if (packed.empty()) {
    std::memset(lane.data(), palette[0], lane.size());
    return;
  }
  for (std::size_t i = 0, bit = 0; i < lane.size(); ++i, bit += bits) {
    lane[i] = palette[static_cast<std::uint8_t>(packed[bit / 8]) >> bit % 8 & ((1U << bits) - 1)];
  }
}

/// Returns false, having set nothing, if the lane is stored as all zeros or is damaged.
bool read_lane(ByteReader& in, std::span<std::uint8_t> lane) {
  const std::uint8_t kind = in.byte();
  if (kind == kZeroLane) return false;
  if (kind <= kMaxLanePalette) {
    read_indexed(in, kind, lane);
  } else if (kind == kRunsLane) {
    while (!lane.empty() && !in.failed()) {
      const std::uint8_t byte = in.byte();
      const auto length = static_cast<std::size_t>(in.number(lane.size() - 1)) + 1;
      std::memset(lane.data(), byte, length);
      lane = lane.subspan(length);
    }
  } else if (kind == kRawLane) {
    const std::string_view raw = in.bytes(lane.size());
    std::copy(raw.begin(), raw.end(), lane.begin());
  } else {
    in.fail();
  }
  return !in.failed();
}

}  // namespace

void put_tile(std::string& out, std::span<const std::uint32_t> values) {
  Lane lane;
  std::uint32_t any = 0;
  for (const std::uint32_t value : values) any |= value;
  if (any == 0) {
    put_constant(out, 0);
    return;
  }
  std::array<std::uint32_t, kTileCells> present;
  std::size_t count = 0;
  for (std::size_t i = 0; i < values.size(); ++i) {
    lane[i] = values[i] != 0 ? 1 : 0;
    present[count] = values[i];
    count += values[i] != 0 ? 1 : 0;
  }
  put_lane(out, {lane.data(), values.size()});
  for (int shift = 0; shift < 32; shift += 8) {
    if ((any >> shift & 0xFF) == 0) {
      put_constant(out, 0);
      continue;
    }
    for (std::size_t i = 0; i < count; ++i)
      lane[i] = static_cast<std::uint8_t>(present[i] >> shift);
    put_lane(out, {lane.data(), count});
  }
}

bool read_tile(ByteReader& in, std::span<std::uint32_t> values) {
  Lane mask;
  if (!read_lane(in, {mask.data(), values.size()})) {
    std::fill(values.begin(), values.end(), 0);
    return false;
  }
  std::size_t count = 0;
  for (std::size_t i = 0; i < values.size(); ++i) count += mask[i] != 0 ? 1 : 0;
  if (count == 0) in.fail();

  Lane lane;
  std::array<std::uint32_t, kTileCells> present{};
  for (int shift = 0; shift < 32; shift += 8) {
    if (!read_lane(in, {lane.data(), count})) continue;
    for (std::size_t i = 0; i < count; ++i) present[i] |= std::uint32_t{lane[i]} << shift;
  }
  // No branch, since the mask of falling matter is noise.
  for (std::size_t i = 0, next = 0; i < values.size(); ++i) {
    const std::uint32_t here = mask[i] != 0 ? 1 : 0;
    values[i] = present[next] * here;
    next += here;
  }
  return true;
}

}  // namespace scree::io
