// Packs one tile of one plane. docs/saves.md gives the format.
//
// It is made for what worlds hold: areas of one element whose shades are noise. A general
// compressor is far slower on that noise, and a page would have to download it.
#pragma once

#include <cstdint>
#include <span>
#include <string>

#include "base/bytes.h"

namespace scree::io {

inline constexpr int kTileSide = 64;
inline constexpr std::size_t kTileCells = std::size_t{kTileSide} * kTileSide;

/// A tile's values have 32 bits. Those of a wider plane go into a tile for each word, lowest first.
inline constexpr std::size_t kWordBytes = sizeof(std::uint32_t);

/// At most `kTileCells` values, and at least one.
void put_tile(std::string& out, std::span<const std::uint32_t> values);

/// Fills `values`, or fails the reader. Returns false if they are all zero.
bool read_tile(ByteReader& in, std::span<std::uint32_t> values);

}  // namespace scree::io
