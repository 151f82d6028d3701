// Packs the cells of a link, without their shades. docs/saves.md gives the format.
//
// A drawing's rows are much like those above them, so each run of equal cells is told by how far
// its end has moved. That leaves gzip a few small numbers where tiles would leave it every edge.
#pragma once

#include <string>

#include "base/bytes.h"
#include "grid/grid.h"

namespace scree::io {

/// A world with no more filled cells than this keeps their shades, at half a byte each.
inline constexpr std::size_t kMostShadesKept = 1024;

std::string write_outlines(const detail::Grid& grid);

/// Reads the cells of a world of `size` into an empty grid, which may be smaller or larger, and
/// rolls any shades that were left out. False if they are damaged. Repair the grid afterwards.
bool read_outlines(ByteReader& in, Size size, detail::Grid& grid);

}  // namespace scree::io
