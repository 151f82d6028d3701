// A world's state at one moment, cut into tiles that snapshots share until they change.
#pragma once

#include <array>
#include <cstddef>
#include <memory>
#include <vector>

#include "grid/grid.h"

namespace scree::detail {

struct SnapshotData {
  /// Each plane of one tile, row by row. A plane of zeros is left empty.
  using Tile = std::array<std::vector<std::byte>, kPlanes.size()>;

  Pack pack;
  Size size;
  Clock clock;
  Settings settings;
  Records records;
  std::vector<std::shared_ptr<const Tile>> tiles{};  ///< Null where all is zero.

  /// The grid that it was taken from, and when: what that has not changed since is still as here.
  std::shared_ptr<const void> grid_id{};
  std::uint64_t revision = 0;

  /// Whether any cell of a plane is not zero.
  [[nodiscard]] bool has(Plane plane) const;
  /// Writes one of a plane's rows of values.
  void read_row(Plane plane, int y, std::byte* row) const;
  [[nodiscard]] std::size_t bytes_beyond(const SnapshotData* other) const;
};

/// `grid_id` stands for this grid, and for no other.
SnapshotData capture(const Grid& grid, std::shared_ptr<const void> grid_id,
                     const SnapshotData* previous);

/// Copies a snapshot into a grid of its size and pack, but for tiles unchanged since `revision`.
/// False, with nothing changed, if memory runs out.
bool write_back(const SnapshotData& snapshot, Grid& grid, std::uint64_t revision);

}  // namespace scree::detail
