#include <algorithm>
#include <array>
#include <bit>
#include <cstring>

#include "io/released_packs.h"
#include "io/save/outline_codec.h"
#include "io/save/save_file.h"
#include "io/save/tile_codec.h"
#include "io/scene/scene_file.h"
#include "scree/save.h"
#include "world/snapshot.h"

namespace scree {
namespace {

using detail::PlaneInfo;
using io::kTileSide;

static_assert(std::endian::native == std::endian::little, "planes are read as they lie in memory");

constexpr int kCellsAtATime = 1 << 17;

/// Counters at zero and settings at their default are left out, as are empty lists and planes of
/// zeros. A world that does not use one added later can then still be opened by this version.
void put_counters_and_settings(std::string& out, const detail::SnapshotData& world) {
  const detail::Clock& clock = world.clock;
  for (const detail::CounterInfo& counter : detail::kCounters) {
    if (clock.*counter.value == 0) continue;
    put_string(out, counter.name);
    put_number(out, clock.*counter.value);
  }
  world.settings.for_each_changed([&](std::string_view name, int value) {
    put_string(out, name);
    put_signed(out, value);
  });
  put_string(out, "");
}

/// Takes up to a word from the start of each of `count` values of so many bytes.
void read_words(const std::byte* from, std::size_t bytes, int count, std::uint32_t* to) {
  if (bytes == sizeof *to) {
    std::memcpy(to, from, count * bytes);
    return;
  }
  const std::size_t taken = std::min(bytes, io::kWordBytes);
  for (int i = 0; i < count; ++i, from += bytes) {
    to[i] = 0;
    for (std::size_t byte = 0; byte < taken; ++byte) {
      to[i] |= static_cast<std::uint32_t>(from[byte]) << (8 * byte);
    }
  }
}

/// To the nearest half a cell a step. Whole, the velocities of a pond would outweigh all else.
std::uint32_t rough_velocity(std::uint32_t velocity) {
  const auto rough = [](int speed) {
    constexpr int kHalf = detail::kVelocityUnit / 2;
    return (speed + (speed < 0 ? -kHalf : kHalf) / 2) / kHalf * kHalf;
  };
  return detail::pack_pair(rough(detail::right_of(velocity)), rough(detail::down_of(velocity)));
}

/// A save that is written a band of tiles at a time.
struct SaveInProgress {
  Snapshot snapshot;
  bool abridged = false;
  bool rough = false;  ///< Of the flow, only the velocities are kept, and those roughly.
  std::string bytes = io::begin_save();
  std::size_t plane = 0;  ///< With `top`, the band of tiles that comes next.
  int top = 0;
  std::vector<std::byte> band{};

  void put_band(const PlaneInfo& info) {
    const Size size = info.size_in(snapshot.data().size);
    const int height = std::min(kTileSide, size.height - top);
    const std::size_t row_bytes = size.width * info.bytes;
    band.resize(row_bytes * height);
    for (int y = 0; y < height; ++y) {
      snapshot.data().read_row(info.plane, top + y, &band[y * row_bytes]);
    }
    std::array<std::uint32_t, io::kTileCells> tile;
    for (int left = 0; left < size.width; left += kTileSide) {
      const int width = std::min(kTileSide, size.width - left);
      for (std::size_t word = 0; word < info.bytes; word += io::kWordBytes) {
        std::size_t count = 0;
        for (int y = 0; y < height; ++y, count += width) {
          read_words(&band[y * row_bytes + left * info.bytes + word], info.bytes, width,
                     &tile[count]);
        }
        if (rough && info.plane == detail::Plane::kVelocity) {
          std::transform(tile.begin(), tile.begin() + count, tile.begin(), rough_velocity);
        }
        io::put_tile(bytes, {tile.data(), count});
      }
    }
  }

  void advance() {
    const PlaneInfo& info = detail::kPlanes[plane];
    const bool outlined = abridged && info.plane == detail::Plane::kCells;
    const bool dropped =
        rough && info.group == detail::PlaneGroup::kFlow && info.plane != detail::Plane::kVelocity;
    if (top == 0 && (outlined || dropped || !snapshot.data().has(info.plane))) {
      ++plane;
      return;
    }
    if (top == 0) put_string(bytes, info.name);
    put_band(info);
    top += kTileSide;
    if (top >= info.size_in(snapshot.data().size).height) {
      top = 0;
      ++plane;
    }
  }

  void put_head(const Caption& caption) {
    const detail::SnapshotData& world = snapshot.data();
    const Caption words = io::tidy(caption);
    put_string(bytes, words.title);
    put_string(bytes, words.description);
    put_string(bytes, words.hint);
    const std::string& pack = world.pack.tables().source;
    put_string(bytes, abridged ? io::abridge_pack(pack) : pack);
    put_number(bytes, world.size.width);
    put_number(bytes, world.size.height);
    if (abridged) put_flag(io::kAbridgedCounter);
    if (caption.paused) put_flag(io::kPausedCounter);
    put_counters_and_settings(bytes, world);
  }

  void put_flag(std::string_view counter) {
    put_string(bytes, counter);
    put_number(bytes, 1);
  }

  void put_lists() {
    snapshot.data().records.for_each_encoded([&](std::string_view name, std::string_view list) {
      put_string(bytes, name);
      put_string(bytes, list);
    });
  }

  [[nodiscard]] bool has_more() const { return plane < detail::kPlanes.size(); }

  std::string finish() {
    while (has_more()) advance();
    put_string(bytes, "");
    io::seal_save(bytes);
    return std::move(bytes);
  }
};

}  // namespace

struct SaveWriter::Impl {
  SaveInProgress save;
};

SaveWriter::SaveWriter(Snapshot snapshot, const Caption& caption)
    : impl_(std::make_unique<Impl>(Impl{{std::move(snapshot)}})) {
  impl_->save.put_head(caption);
  impl_->save.put_lists();
}

SaveWriter::SaveWriter(SaveWriter&& other) noexcept = default;
SaveWriter& SaveWriter::operator=(SaveWriter&& other) noexcept = default;
SaveWriter::~SaveWriter() = default;

bool SaveWriter::write_some() {
  SaveInProgress& save = impl_->save;
  const int band_cells = save.snapshot.data().size.width * kTileSide;
  for (int cells = 0; cells < kCellsAtATime && save.has_more(); cells += band_cells) save.advance();
  return save.has_more();
}

std::string SaveWriter::finish() { return impl_->save.finish(); }

std::string io::abridged_save(const World& world, const Caption& caption) {
  const auto [width, height] = world.size();
  const auto filled =
      static_cast<std::size_t>(std::int64_t{width} * height - world.counts()[kEmpty]);
  SaveInProgress save{
      .snapshot = world.snapshot(), .abridged = true, .rough = filled > kMostShadesKept};
  save.put_head(caption);
  save.bytes += write_outlines(world.grid());
  save.put_lists();
  return save.finish();
}

std::string save(const World& world, const Caption& caption) {
  return SaveWriter(world.snapshot(), caption).finish();
}

}  // namespace scree
