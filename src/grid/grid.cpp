#include "grid/grid.h"

#include <algorithm>
#include <cstring>

namespace scree::detail {
namespace {

/// The border between one row's last segment and the next row. It keeps 32-bit planes aligned.
constexpr Index kGutter = 16;
/// Cells before the border above the world and after the one below it, for vectors to read.
constexpr Index kMargin = kSegmentWidth;

}  // namespace

Grid::Grid(Pack pack, Size size)
    : size_(size),
      stride_(Index{size.width + kSegmentWidth - 1} / kSegmentWidth * kSegmentWidth + kGutter),
      materials_(std::move(pack)),
      roster_(materials_.pack().size()),
      activity_(size) {}

std::unique_ptr<Grid> Grid::create(Pack pack, Size size) {
  auto grid = std::make_unique<Grid>(std::move(pack), size);
  return grid->allocate() ? std::move(grid) : nullptr;
}

std::size_t Grid::padded_cells() const {
  return static_cast<std::size_t>((size_.height + 2) * stride_ + 2 * kMargin);
}

bool Grid::allocate() {
  key_buffer_ = Buffer(padded_cells());
  if (!activity_.allocated() || !key_buffer_ || !use(Plane::kCells)) return false;

  // Only the border is written, so that the system need not back the empty rest with memory.
  auto* const start = key_buffer_.as<CellKey>();
  cargo_.keys = start + kMargin + stride_;
  std::fill(start, cargo_.keys, kFixedKey);
  for (int y = 0; y < size_.height; ++y) {
    std::fill(cargo_.keys + index(size_.width, y), cargo_.keys + index(0, y + 1), kFixedKey);
  }
  std::fill(cargo_.keys + index(0, size_.height), start + padded_cells(), kFixedKey);

  // A step cannot fail, so whatever it may need is set aside now.
  const Traits traits = materials_.all_traits();
  return ((traits & (kAccelerates | kLevels)) == 0 || use(Plane::kSpeed)) &&
         ((traits & kLevels) == 0 || reserve(Plane::kDrift)) &&
         (!materials_.uses_heat() || reserve(Plane::kHeat));
}

bool Grid::reserve(Plane plane) {
  Buffer& buffer = buffers_[number_of(plane)];
  if (!buffer) buffer = Buffer(padded_cells() * cell_bytes(plane));
  return static_cast<bool>(buffer);
}

bool Grid::use(Plane which) {
  std::byte*& origin = origins_[number_of(which)];
  if (origin != nullptr) return true;
  if (!reserve(which)) return false;
  origin = buffers_[number_of(which)].as<std::byte>() + (kMargin + stride_) * cell_bytes(which);
  if (which == Plane::kCells) {
    cargo_.cells = plane<Cell>(which);
  } else if (cell_bytes(which) == 1) {
    cargo_.narrow[cargo_.narrow_count++] = plane<std::uint8_t>(which);
  } else {
    cargo_.wide[cargo_.wide_count++] = plane<std::uint32_t>(which);
  }
  return true;
}

std::size_t Grid::memory() const {
  std::size_t bytes = sizeof(Grid) + key_buffer_.bytes() + activity_.memory();
  for (const Buffer& buffer : buffers_) bytes += buffer.bytes();
  return bytes;
}

Phases Grid::live_phases() {
  roster_.update(materials_);
  const bool chemistry = roster_.any(kMortal | kBurning | kEmits) || roster_.any_reaction();
  // Chemistry may release heat on any thread, so the plane must be there beforehand.
  if (materials_.uses_heat() && (chemistry || roster_.any(kBringsHeat))) {
    static_cast<void>(use(Plane::kHeat));
  }
  return (roster_.any(kFalls | kRises | kDiffuses) ? kMotion : 0) | (chemistry ? kChemistry : 0) |
         (materials_.uses_heat() && heat(0) != nullptr ? kWarmth : 0);
}

Particle Grid::particle(Point at) const {
  return {.cell = cells(at.y)[at.x],
          .heat = heat(0) != nullptr ? heat(at.y)[at.x] : 0,
          .tint = tints(0) != nullptr ? tints(at.y)[at.x] : 0};
}

Temperature Grid::temperature(Point at) const {
  const Particle here = particle(at);
  return materials_.thermal(element_of(here.cell)).temperature(here.heat);
}

void Grid::put(Point at, Particle particle) {
  const Index i = index(at.x, at.y);
  const Cell cell = materials_.mended(particle.cell);
  const Traits old_traits = materials_.traits(element_of(cargo_.cells[i]));
  if (((old_traits ^ materials_.traits(element_of(cell))) & kInsulates) != 0) ++insulation_changes;
  cargo_.cells[i] = cell;
  cargo_.keys[i] = materials_.key(element_of(cell));
  roster_.note(element_of(cell));

  for (int n = 0; n < cargo_.wide_count; ++n) cargo_.wide[n][i] = 0;
  for (int n = 0; n < cargo_.narrow_count; ++n) cargo_.narrow[n][i] = 0;
  if (particle.heat != 0 && use(Plane::kHeat)) {
    plane<Energy>(Plane::kHeat)[i] = bounded_energy(particle.heat);
  }
  if (particle.tint != 0 && cell != 0 && use(Plane::kTint)) {
    plane<Tint>(Plane::kTint)[i] = particle.tint | make_tint({});
  }
}

void Grid::edited(Rect area) {
  area = intersect(area, bounds());
  if (!area.empty()) activity_.edited(area, live_phases());
}

void Grid::adopt(Rect area) {
  for (int y = area.y; y < area.bottom(); ++y) {
    adopt_cells(y, area.x, area.right());
    adopt_cargo(y, area.x, area.right());
  }
  ++insulation_changes;
  edited(area);
}

void Grid::adopt_cells(int y, int left, int right) {
  Cell* const row = plane<Cell>(Plane::kCells, y);
  CellKey* const row_keys = cargo_.keys + index(0, y);
  for (int x = left; x < right; ++x) {
    if (row[x] == 0 && row_keys[x] == kEmptyKey) continue;
    row[x] = materials_.mended(row[x]);
    row_keys[x] = materials_.key(element_of(row[x]));
    roster_.note(element_of(row[x]));
  }
}

void Grid::adopt_cargo(int y, int left, int right) {
  const Cell* const row = cells(y);
  const auto mend = [&](auto* values, auto mended) {
    if (values == nullptr) return;
    for (int x = left; x < right; ++x) {
      if (values[x] != 0) values[x] = mended(values[x], element_of(row[x]));
    }
  };
  mend(plane<Energy>(Plane::kHeat, y), [](Energy e, ElementId) { return bounded_energy(e); });
  mend(plane<Tint>(Plane::kTint, y),
       [](Tint tint, ElementId id) { return id == kEmpty ? 0 : tint | make_tint({}); });
  mend(plane<Speed>(Plane::kSpeed, y), [&](Speed speed, ElementId id) {
    const bool moves = (materials_.traits(id) & (kAccelerates | kLevels)) != 0;
    return moves ? std::min(speed, materials_.top_speed(id)) : Speed{0};
  });
  mend(plane<Drift>(Plane::kDrift, y), [&](Drift drift, ElementId id) {
    return (materials_.traits(id) & kLevels) != 0 ? drift : Drift{0};
  });
}

}  // namespace scree::detail
