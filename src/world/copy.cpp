// A copy is its pack's checksum, its size, each plane that is not all zeros, and its lists of
// records, as if it were a world of its own. Like a save, it is mended as it is read.
#include <algorithm>
#include <cstring>

#define XXH_INLINE_ALL
#include <xxhash.h>

#include "base/annex.h"
#include "base/bytes.h"
#include "world/edit.h"
#include "world/liquids.h"
#include "world/solids.h"
#include "world/transplant.h"

namespace scree {
namespace {

using detail::Grid;
using detail::kPlanes;
using detail::PlaneInfo;

std::uint64_t checksum_of(const Pack& pack) {
  return XXH3_64bits(pack.tables().source.data(), pack.tables().source.size());
}

struct Copy {
  Size size;
  std::array<std::string_view, kPlanes.size()> planes{};
  detail::Records records{};
};

Result<Copy> read_copy(std::string_view bytes, const Pack& pack) {
  const Error damaged{"these bytes are not a whole copy"};
  ByteReader in(bytes);
  const std::uint64_t checksum = in.fixed();
  Copy copy{
      {static_cast<int>(in.number(kMaxWorldSide)), static_cast<int>(in.number(kMaxWorldSide))}};
  if (!check_world_size(copy.size)) return damaged;
  for (const PlaneInfo& info : kPlanes) {
    const auto [width, height] = info.size_in(copy.size);
    if (in.number(1) != 0)
      copy.planes[row_of(info.plane)] = in.bytes(std::uint64_t{info.bytes} * width * height);
  }
  if (in.failed()) return damaged;
  if (checksum != checksum_of(pack)) return Error{"the copy is from a world with another pack"};
  for (std::string_view name = in.string(); !name.empty(); name = in.string()) {
    if (!copy.records.decode(name, in.string(), copy.size, pack)) return damaged;
  }
  if (in.failed() || in.remaining() > 0) return damaged;
  return copy;
}

/// A plane of squares takes the nearest of the copy's.
void paste_plane(Grid& grid, const PlaneInfo& info, const Copy& copy, Point corner, Rect area) {
  const std::string_view from = copy.planes[row_of(info.plane)];
  const auto [width, height] = info.size_in(copy.size);
  const Rect to = info.values_of(area);
  const int left = (area.x - corner.x) / info.scale;
  const int top = (area.y - corner.y) / info.scale;
  const std::size_t bytes = std::min(to.width, width - left) * info.bytes;
  for (int y = 0; y < std::min(to.height, height - top); ++y) {
    std::byte* const row = grid.raw_row(info.plane, to.y + y) + to.x * info.bytes;
    if (!from.empty()) {
      std::memcpy(row,
                  from.data() + (static_cast<std::size_t>(top + y) * width + left) * info.bytes,
                  bytes);
    } else if (!detail::all_zero(row, bytes)) {
      std::memset(row, 0, bytes);
    }
  }
}

}  // namespace

Result<std::string> World::copy(Rect area) const {
  if (area.empty() || intersect(area, grid().bounds()) != area)
    return Error{"the area to copy must lie in the world, and not be empty"};
  std::string out;
  put_fixed(out, checksum_of(pack()));
  put_number(out, area.width);
  put_number(out, area.height);
  for (const PlaneInfo& info : kPlanes) {
    const auto [width, height] = info.size_in({area.width, area.height});
    const auto row = [&](int y) {
      return grid().row(info.plane, area.y / info.scale + y) + area.x / info.scale * info.bytes;
    };
    bool has_any = false;
    for (int y = 0; y < height && !has_any && grid().row(info.plane, 0) != nullptr; ++y)
      has_any = !detail::all_zero(row(y), width * info.bytes);
    put_number(out, has_any ? 1 : 0);
    for (int y = 0; y < height && has_any; ++y)
      out.append(reinterpret_cast<const char*>(row(y)), width * info.bytes);
  }
  detail::records_within(grid().records(), area)
      .for_each_encoded([&](std::string_view name, const std::string& bytes) {
        put_string(out, name);
        put_string(out, bytes);
      });
  put_string(out, "");
  return out;
}

SCREE_ANNEX(paste_copy) Status detail::try_edit(Grid& grid, const op::PasteCopy& paste) {
  const Result<Copy> copy = read_copy(paste.bytes, grid.materials().pack());
  if (!copy) return copy.error();
  const Point corner = paste.corner;
  const Rect area =
      intersect({corner.x, corner.y, copy->size.width, copy->size.height}, grid.bounds());
  if (area.empty()) return Done{};
  for (const PlaneInfo& info : kPlanes) {
    if (!copy->planes[row_of(info.plane)].empty() && !grid.use(info.plane))
      return Error{"there is not enough memory to paste"};
  }
  Transplant transplant(grid, area);
  for (const PlaneInfo& info : kPlanes) {
    if (grid.row(info.plane, 0) != nullptr) paste_plane(grid, info, *copy, corner, area);
  }
  grid.repair_and_wake(area);
  transplant.finish(copy->records, corner);
  grid.drop_idle_flow();
  drop_idle_bonds(grid);
  return Done{};
}

}  // namespace scree
