// The checksum catches accidents only, so everything in a save's content is checked as well.
#include <algorithm>
#include <array>
#include <cstring>

#include "base/text.h"
#include "grid/grid.h"
#include "io/save_file.h"
#include "io/scene_file.h"
#include "io/tile_codec.h"

namespace scree::io {
namespace {

using detail::Grid;
using detail::PlaneInfo;

Error damaged(const std::string& cause) { return {"the save is damaged: " + cause}; }

Error from_newer_version(std::string_view name) {
  return {"the save is from a newer Scree: it holds " + in_quotes(name) +
          ", which this one does not know"};
}

template <typename List>
const auto* find_named(const List& list, std::string_view name) {
  const auto found =
      std::find_if(list.begin(), list.end(), [&](const auto& item) { return item.name == name; });
  return found == list.end() ? nullptr : &*found;
}

Result<Size> read_world_size(ByteReader& in) {
  const Size size{static_cast<int>(in.number(INT32_MAX)), static_cast<int>(in.number(INT32_MAX))};
  if (in.failed()) return damaged("it states no size");
  if (const Status fits = check_world_size(size); !fits) return fits.error();
  return size;
}

Result<detail::Clock> read_counters(ByteReader& in) {
  detail::Clock clock;
  for (std::string_view name = in.string(); !name.empty(); name = in.string()) {
    const detail::CounterInfo* counter = find_named(detail::kCounters, name);
    if (counter == nullptr) return from_newer_version(name);
    clock.*counter->value = in.number();
  }
  if (in.failed()) return damaged("its counters are cut short");
  return clock;
}

/// Copies the part of a tile that lies in the grid, which `--size` may have made smaller.
void place_tile(std::span<const std::uint32_t> tile, Rect area, const PlaneInfo& info, Grid& grid) {
  const Rect kept = intersect(area, info.values_of(grid.bounds()));
  for (int y = 0; y < kept.height; ++y) {
    const std::uint32_t* from = &tile[static_cast<std::size_t>(y) * area.width];
    std::byte* to = grid.raw_row(info.plane, area.y + y) + area.x * info.bytes;
    if (info.bytes == sizeof *from) {
      std::memcpy(to, from, kept.width * info.bytes);
      continue;
    }
    for (int x = 0; x < kept.width; ++x) {
      for (std::size_t byte = 0; byte < info.bytes; ++byte) {
        *to++ = static_cast<std::byte>(from[x] >> (8 * byte));
      }
    }
  }
}

bool holds_unknown_element(std::span<const detail::Cell> cells, const Pack& pack) {
  ElementId highest = kEmpty;
  for (const detail::Cell cell : cells) highest = std::max(highest, detail::element_of(cell));
  return highest >= pack.size();
}

Status read_plane(ByteReader& in, Size size, const PlaneInfo& info, World& world) {
  if (!world.grid().use(info.plane)) return Error{"there is not enough memory for this save"};
  std::array<std::uint32_t, kTileCells> values;
  for (int top = 0; top < size.height; top += kTileSide) {
    for (int left = 0; left < size.width; left += kTileSide) {
      const Rect area =
          intersect({left, top, kTileSide, kTileSide}, {0, 0, size.width, size.height});
      const std::span tile(values.data(), static_cast<std::size_t>(area.width) * area.height);
      const bool blank = !read_tile(in, tile);
      if (in.failed()) return damaged("its " + std::string(info.name) + " plane cannot be read");
      if (blank) continue;
      if (info.plane == detail::Plane::kCells && holds_unknown_element(tile, world.pack())) {
        return damaged("a cell holds an element that is not in its pack");
      }
      place_tile(tile, area, info, world.grid());
    }
  }
  return Done{};
}

Status read_planes(ByteReader& in, Size size, World& world) {
  std::array<bool, detail::kPlanes.size()> seen{};
  for (std::string_view name = in.string(); !name.empty(); name = in.string()) {
    const PlaneInfo* info = find_named(detail::kPlanes, name);
    if (info == nullptr) return from_newer_version(name);
    bool& again = seen[detail::number_of(info->plane)];
    if (again) return damaged("its " + std::string(name) + " plane comes twice");
    again = true;
    if (Status read = read_plane(in, info->size_in(size), *info, world); !read) return read;
  }
  if (in.failed() || in.remaining() > 0) return damaged("it does not end with its planes");
  world.grid().repair_and_wake(world.grid().bounds());
  return Done{};
}

/// Refuses a pack that would make part of the world vanish.
Status change_pack(World& world, const Pack& pack) {
  const std::vector<std::int64_t> counts = world.counts();
  for (std::size_t element = 1; element < counts.size(); ++element) {
    const std::string& id = world.pack().info(static_cast<ElementId>(element)).id;
    if (counts[element] > 0 && !pack.find(id)) {
      return Error{"the save holds " + in_quotes(id) + ", which the chosen pack lacks"};
    }
  }
  return world.set_pack(pack);
}

}  // namespace

Result<Scene> read_save(std::string_view bytes, const Overrides& overrides) {
  const Result<std::string_view> content = unseal_save(bytes);
  if (!content) return content.error();
  ByteReader in(*content);
  const auto text = [&] { return std::string(first_characters(in.string(), kMaxCaptionLength)); };
  const Caption caption = tidy({text(), text(), text()});
  const std::string_view source = in.string();
  const Result<Size> size = read_world_size(in);
  if (!size) return size.error();
  const Result<detail::Clock> clock = read_counters(in);
  if (!clock) return clock.error();
  const Result<Pack> pack = Pack::parse(source);
  if (!pack) {
    return Error{"the save's pack is damaged or from a newer Scree: " + pack.error().describe()};
  }

  Result<World> world = World::create(*pack, {.size = overrides.size.value_or(*size)});
  if (!world) return world.error();
  world->grid().clock = *clock;
  if (overrides.seed) world->grid().clock.seed = *overrides.seed;
  if (const Status read = read_planes(in, *size, *world); !read) return read.error();
  if (overrides.pack) {
    if (const Status changed = change_pack(*world, *overrides.pack); !changed) {
      return changed.error();
    }
  }
  return Scene{*std::move(world), caption};
}

}  // namespace scree::io
