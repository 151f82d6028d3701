#include "world/snapshot.h"

#include <algorithm>
#include <cstring>

namespace scree::detail {
namespace {

using Tile = SnapshotData::Tile;

std::vector<std::byte> copy_plane(const Grid& grid, Plane plane, Rect area) {
  std::vector<std::byte> copy;
  if (grid.row(plane, 0) == nullptr) return copy;
  const std::size_t offset = area.x * info_of(plane).bytes;
  const std::size_t length = area.width * info_of(plane).bytes;
  int y = area.y;
  while (y < area.bottom() && all_zero(grid.row(plane, y) + offset, length)) ++y;
  if (y == area.bottom()) return copy;

  copy.reserve(length * area.height);
  copy.resize(length * (y - area.y));
  for (; y < area.bottom(); ++y) {
    const std::byte* const start = grid.row(plane, y) + offset;
    copy.insert(copy.end(), start, start + length);
  }
  return copy;
}

std::shared_ptr<const Tile> copy_tile(const Grid& grid, Rect area) {
  Tile tile;
  for (const PlaneInfo& info : kPlanes) {
    tile[row_of(info.plane)] = copy_plane(grid, info.plane, info.values_of(area));
  }
  const bool blank = std::all_of(tile.begin(), tile.end(), [](auto& p) { return p.empty(); });
  return blank ? nullptr : std::make_shared<const Tile>(std::move(tile));
}

/// Writes row `y` of a tile that is `width` cells wide.
void read_tile_row(const Tile* tile, Plane plane, int width, int y, std::byte* row) {
  const std::size_t length = width * info_of(plane).bytes;
  if (tile == nullptr || (*tile)[row_of(plane)].empty()) {
    std::memset(row, 0, length);
  } else {
    std::memcpy(row, (*tile)[row_of(plane)].data() + length * y, length);
  }
}

}  // namespace

bool SnapshotData::has(Plane plane) const {
  return std::any_of(tiles.begin(), tiles.end(),
                     [&](const auto& tile) { return tile && !(*tile)[row_of(plane)].empty(); });
}

void SnapshotData::read_row(Plane plane, int y, std::byte* row) const {
  const PlaneInfo& info = info_of(plane);
  const int width = info.size_in(size).width;
  const int side = kSegmentWidth / info.scale;
  const std::size_t columns = (width + side - 1) / side;
  std::size_t tile = y / side * columns;
  for (int x = 0; x < width; x += side) {
    read_tile_row(tiles[tile++].get(), plane, std::min(side, width - x), y % side,
                  row + x * info.bytes);
  }
}

std::size_t SnapshotData::bytes_beyond(const SnapshotData* other) const {
  std::size_t bytes = sizeof(SnapshotData) + tiles.size() * sizeof(tiles[0]);
  bytes += other != nullptr ? records.bytes_beyond(other->records) : records.bytes_beyond();
  for (std::size_t i = 0; i < tiles.size(); ++i) {
    const bool shared = other != nullptr && i < other->tiles.size() && other->tiles[i] == tiles[i];
    if (!tiles[i] || shared) continue;
    bytes += sizeof(Tile);
    for (const auto& plane : *tiles[i]) bytes += plane.size();
  }
  return bytes;
}

SnapshotData capture(const Grid& grid, std::shared_ptr<const void> grid_id,
                     const SnapshotData* previous) {
  const Activity& activity = grid.activity();
  if (previous != nullptr && previous->grid_id != grid_id) previous = nullptr;
  SnapshotData snapshot{.pack = grid.materials().pack(),
                        .size = grid.size(),
                        .clock = grid.clock,
                        .settings = grid.settings(),
                        .records = grid.records(),
                        .grid_id = std::move(grid_id),
                        .revision = activity.revision()};
  snapshot.tiles.reserve(activity.tiles());
  for (std::size_t tile = 0; tile < activity.tiles(); ++tile) {
    const bool same = previous != nullptr && !activity.tile_changed(tile, previous->revision);
    snapshot.tiles.push_back(same ? previous->tiles[tile]
                                  : copy_tile(grid, activity.tile_area(tile)));
  }
  return snapshot;
}

bool write_back(const SnapshotData& snapshot, Grid& grid, std::uint64_t revision) {
  for (const PlaneInfo& info : kPlanes) {
    if (snapshot.has(info.plane) && !grid.use(info.plane)) return false;
  }
  grid.clock = snapshot.clock;
  Activity& activity = grid.activity();
  for (std::size_t tile = 0; tile < activity.tiles(); ++tile) {
    if (!activity.tile_changed(tile, revision)) continue;
    for (const PlaneInfo& info : kPlanes) {
      if (grid.row(info.plane, 0) == nullptr) continue;
      const Rect area = info.values_of(activity.tile_area(tile));
      for (int y = 0; y < area.height; ++y) {
        read_tile_row(snapshot.tiles[tile].get(), info.plane, area.width, y,
                      grid.raw_row(info.plane, area.y + y) + area.x * info.bytes);
      }
    }
    grid.repair_and_wake(activity.tile_area(tile));
  }
  // Last, since they date tiles that need not be copied. What a change of records bore on was dated
  // by that change, and so again just now.
  grid.set_settings(snapshot.settings);
  grid.set_records(snapshot.records, {});
  return true;
}

}  // namespace scree::detail
