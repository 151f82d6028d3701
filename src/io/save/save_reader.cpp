// The checksum catches accidents only, so everything in a save's content is checked as well.
#include <algorithm>
#include <array>
#include <cstring>
#include <vector>

#include "base/annex.h"
#include "base/catalogue.h"
#include "base/text.h"
#include "grid/grid.h"
#include "io/released_packs.h"
#include "io/save/outline_codec.h"
#include "io/save/save_file.h"
#include "io/save/tile_codec.h"
#include "io/scene/scene_file.h"
#include "world/liquids.h"
#include "world/solids.h"

namespace scree::io {
namespace {

using detail::find_named;
using detail::Grid;
using detail::PlaneInfo;

Error from_newer_version(std::string_view name) {
  return {tr("the save is from a newer Scree: it holds {name}, which this one does not know",
             in_quotes(name))};
}

Result<Size> read_world_size(ByteReader& in) {
  const Size size{static_cast<int>(in.number(INT32_MAX)), static_cast<int>(in.number(INT32_MAX))};
  if (in.failed()) return Error{tr("the save is damaged: it states no size")};
  if (const Status fits = check_world_size(size); !fits) return fits.error();
  return size;
}

Status read_counters_and_settings(ByteReader& in, detail::Clock& clock, detail::Settings& settings,
                                  bool& paused, bool& abridged) {
  for (std::string_view name = in.string(); !name.empty(); name = in.string()) {
    if (name == kPausedCounter || name == kAbridgedCounter) {
      (name == kPausedCounter ? paused : abridged) = in.number(1) != 0;
      continue;
    }
    if (const auto* const counter = find_named(detail::kCounters, name)) {
      clock.*counter->value = in.number();
      continue;
    }
    const auto* const setting = find_named(detail::kSettings, name);
    if (setting == nullptr) return from_newer_version(name);
    const std::int64_t value = in.signed_number();
    if (in.failed()) break;
    if (!setting->allows(value)) {
      return Error{
          tr("the save is from a newer Scree: its setting {name} is {value}, and this one knows "
             "{least} to {most}",
             in_quotes(name), value, setting->least, setting->most)};
    }
    settings[*setting] = static_cast<int>(value);
  }
  if (in.failed()) return Error{tr("the save is damaged: its counters are cut short")};
  return Done{};
}

/// Copies the part of a tile that lies in the grid, which `--size` may have made smaller. Its words
/// start `offset` bytes into the plane's values.
void place_tile(std::span<const std::uint32_t> tile, Rect area, const PlaneInfo& info,
                std::size_t offset, Grid& grid) {
  const Rect kept = intersect(area, info.values_of(grid.bounds()));
  const std::size_t bytes = info.bytes;
  const std::size_t given = std::min(bytes, kWordBytes);
  for (int y = 0; y < kept.height; ++y) {
    const std::uint32_t* from = &tile[static_cast<std::size_t>(y) * area.width];
    std::byte* to = grid.raw_row(info.plane, area.y + y) + area.x * bytes + offset;
    if (bytes == sizeof *from) {
      std::memcpy(to, from, kept.width * bytes);
      continue;
    }
    for (int x = 0; x < kept.width; ++x, to += bytes) {
      for (std::size_t byte = 0; byte < given; ++byte) {
        to[byte] = static_cast<std::byte>(from[x] >> (8 * byte));
      }
    }
  }
}

bool holds_unknown_element(std::span<const detail::Cell> cells, const Pack& pack) {
  ElementId highest = kEmpty;
  for (const detail::Cell cell : cells) highest = std::max(highest, detail::element_of(cell));
  return highest >= pack.size();
}

Status read_area(ByteReader& in, Rect area, const PlaneInfo& info, World& world) {
  std::array<std::uint32_t, kTileCells> values;
  const std::span tile(values.data(), static_cast<std::size_t>(area.width) * area.height);
  for (std::size_t offset = 0; offset < info.bytes; offset += kWordBytes) {
    const bool blank = !read_tile(in, tile);
    if (in.failed())
      return Error{tr("the save is damaged: its {name} plane cannot be read", info.name)};
    if (blank) continue;
    if (info.repair == detail::Repair::kElement && holds_unknown_element(tile, world.pack())) {
      return Error{tr("the save is damaged: a cell holds an element that is not in its pack")};
    }
    place_tile(tile, area, info, offset, world.grid());
  }
  return Done{};
}

Status read_plane(ByteReader& in, Size size, const PlaneInfo& info, World& world) {
  if (!world.grid().use(info.plane)) return Error{tr("there is not enough memory for this save")};
  for (int top = 0; top < size.height; top += kTileSide) {
    for (int left = 0; left < size.width; left += kTileSide) {
      const Rect area =
          intersect({left, top, kTileSide, kTileSide}, {0, 0, size.width, size.height});
      if (Status read = read_area(in, area, info, world); !read) return read;
    }
  }
  return Done{};
}

Status read_lists_and_planes(ByteReader& in, Size size, World& world) {
  detail::Records records;
  std::vector<std::string_view> seen;
  for (std::string_view name = in.string(); !name.empty(); name = in.string()) {
    const bool again = std::find(seen.begin(), seen.end(), name) != seen.end();
    seen.push_back(name);
    if (const PlaneInfo* const info = find_named(detail::kPlanes, name)) {
      if (again) return Error{tr("the save is damaged: its {name} plane comes twice", name)};
      if (Status read = read_plane(in, info->size_in(size), *info, world); !read) return read;
    } else if (!detail::Records::has_list(name)) {
      return from_newer_version(name);
    } else if (again || !records.decode(name, in.string(), size, world.pack())) {
      return Error{tr("the save is damaged: its list {name} cannot be read", in_quotes(name))};
    }
  }
  if (in.failed() || in.remaining() > 0)
    return Error{tr("the save is damaged: it does not end with its planes")};
  Grid& grid = world.grid();
  grid.repair_and_wake(grid.bounds());
  records.adapt({}, grid.bounds());
  grid.set_records(records, {});
  return Done{};
}

/// Refuses a pack that would make part of the world vanish.
Status change_pack(World& world, const Pack& pack) {
  const std::vector<std::int64_t> counts = world.counts();
  for (std::size_t element = 1; element < counts.size(); ++element) {
    const std::string& id = world.pack().info(static_cast<ElementId>(element)).id;
    if (counts[element] > 0 && !pack.find(id)) {
      return Error{tr("the save holds {element}, which the chosen pack lacks", in_quotes(id))};
    }
  }
  return world.set_pack(pack);
}

}  // namespace

SCREE_ANNEX(read_save)
Result<Scene> read_save(std::string_view bytes, const Overrides& overrides) {
  const Result<std::string_view> content = unseal_save(bytes);
  if (!content) return content.error();
  ByteReader in(*content);
  const auto text = [&] { return std::string(first_characters(in.string(), kMaxCaptionLength)); };
  Caption caption = tidy({text(), text(), text()});
  const std::string_view source = in.string();
  const Result<Size> size = read_world_size(in);
  if (!size) return size.error();
  detail::Clock clock;
  detail::Settings settings;
  bool abridged = false;
  if (const Status read = read_counters_and_settings(in, clock, settings, caption.paused, abridged);
      !read)
    return read.error();
  const Result<std::string> text_of_pack = abridged ? expand_pack(source) : std::string();
  if (!text_of_pack) return text_of_pack.error();
  const Result<Pack> pack = Pack::parse(abridged ? *text_of_pack : source);
  if (!pack) {
    return Error{
        tr("the save's pack is damaged or from a newer Scree: {cause}", pack.error().describe())};
  }

  Result<World> world = World::create(*pack, {.size = overrides.size.value_or(*size)});
  if (!world) return world.error();
  world->grid().clock = clock;
  world->grid().set_settings(settings);
  if (overrides.seed) world->grid().clock.seed = *overrides.seed;
  if (abridged && !read_outlines(in, *size, world->grid()))
    return Error{tr("the link is damaged: its cells cannot be read")};
  if (const Status read = read_lists_and_planes(in, *size, *world); !read) return read.error();
  if (overrides.liquids) world->set_liquids(*overrides.liquids);
  detail::drop_idle_bonds(world->grid());
  if (overrides.solids) world->set_solids(*overrides.solids);
  if (overrides.pack) {
    if (const Status changed = change_pack(*world, *overrides.pack); !changed) {
      return changed.error();
    }
  }
  // A larger size alone can make liquids quick.
  world->grid().drop_idle_flow();
  return Scene{*std::move(world), caption};
}

}  // namespace scree::io
