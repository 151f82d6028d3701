#include "grid/grid.h"

#include <algorithm>
#include <cstring>

namespace scree::detail {
namespace {

/// The border between one row's last segment and the next row. It keeps 32-bit planes aligned.
constexpr Index kGutter = 16;
/// Cells before the border above the world and after the one below it, for vectors to read.
constexpr Index kMargin = kSegmentWidth;

/// Whether any plane is cleared with its cell and yet does not travel.
constexpr bool kClearsMore = std::any_of(kPlanes.begin(), kPlanes.end(), [](const PlaneInfo& info) {
  return info.cleared && !info.travels;
});

/// A save tells its counters, settings, planes and lists apart by name alone.
constexpr bool names_are_unique() {
  std::array<std::string_view,
             kCounters.size() + kSettings.size() + kPlanes.size() + Records::kNames.size()>
      names{};
  auto* end = std::copy(Records::kNames.begin(), Records::kNames.end(), names.data());
  for (const CounterInfo& info : kCounters) *end++ = info.name;
  for (const SettingInfo& info : kSettings) *end++ = info.name;
  for (const PlaneInfo& info : kPlanes) *end++ = info.name;
  return std::all_of(names.begin(), names.end(), [&](std::string_view name) {
    return std::count(names.begin(), names.end(), name) == 1;
  });
}
static_assert(names_are_unique());

}  // namespace

Grid::Grid(Pack pack, Size size)
    : size_(size),
      stride_(Index{size.width + kSegmentWidth - 1} / kSegmentWidth * kSegmentWidth + kGutter),
      materials_(std::move(pack)),
      present_(materials_.pack().tables()),
      activity_(size),
      air_(size, stride_ / kAirScale),
      releases_(activity_.columns()) {}

std::unique_ptr<Grid> Grid::create(Pack pack, Size size) {
  auto grid = std::make_unique<Grid>(std::move(pack), size);
  return grid->allocate() ? std::move(grid) : nullptr;
}

std::size_t Grid::padded_values(const PlaneInfo& info) const {
  const int rows = info.size_in(size_).height + 2;
  return static_cast<std::size_t>(rows * (stride_ / info.scale) + 2 * kMargin);
}

bool Grid::allocate() {
  const std::size_t padded_cells = padded_values(info_of(Plane::kCells));
  key_buffer_ = Buffer(padded_cells);
  if (!activity_.allocated() || !key_buffer_ || !use(Plane::kCells)) return false;

  // Only the border is written, so that the system need not back the empty rest with memory.
  auto* const start = key_buffer_.as<CellKey>();
  particle_planes_.keys = start + kMargin + stride_;
  std::fill(start, particle_planes_.keys, kFixedKey);
  for (int y = 0; y < size_.height; ++y) {
    std::fill(particle_planes_.keys + index(size_.width, y),
              particle_planes_.keys + index(0, y + 1), kFixedKey);
  }
  std::fill(particle_planes_.keys + index(0, size_.height), start + padded_cells, kFixedKey);

  // A step cannot fail, so whatever it may need is set aside now.
  const Traits traits = materials_.all_traits();
  const Traits flies = kLevels | kBlasts | kThrusts | kRolls | kCreature;
  return ((traits & (kAccelerates | flies)) == 0 || use(Plane::kSpeed)) &&
         ((traits & flies) == 0 || reserve(Plane::kDrift)) &&
         ((traits & kRigid) == 0 || unsettled_.reserve(activity_)) &&
         (!materials_.uses_heat() || reserve(Plane::kHeat)) &&
         (!materials_.uses_air() || use(Plane::kWindX));
}

bool Grid::reserve(Plane plane) {
  Buffer& buffer = buffers_[row_of(plane)];
  if (!buffer) buffer = Buffer(padded_values(info_of(plane)) * info_of(plane).bytes);
  return static_cast<bool>(buffer);
}

bool Grid::use(Plane which) {
  if (row(which, 0) != nullptr) return true;
  const PlaneInfo& used = info_of(which);
  for (const PlaneInfo& info : kPlanes) {
    if (brings(used, info) && !reserve(info.plane)) return false;
  }
  for (const PlaneInfo& info : kPlanes) {
    if (brings(used, info)) attach(info.plane);
  }
  if (used.group == PlaneGroup::kAir && materials_.uses_air()) {
    air_.attach({plane<AirValue>(Plane::kWindX), plane<AirValue>(Plane::kWindY),
                 plane<AirValue>(Plane::kPressure), plane<AirValue>(Plane::kLift)});
  }
  return true;
}

void Grid::attach(Plane which) {
  const PlaneInfo& info = info_of(which);
  std::byte*& origin = origins_[row_of(which)];
  if (origin != nullptr) return;
  origin = buffers_[row_of(which)].as<std::byte>() + (kMargin + stride_ / info.scale) * info.bytes;
  if (which == Plane::kCells) particle_planes_.cells = plane<Cell>(which);
  for (int solution = 0; solution < materials_.solutions().size(); ++solution) {
    if (which == solute_plane(solution)) solutions_in_use_ |= bit(solution);
  }
  particle_planes_.travelling.add(info, origin);
  particle_planes_.cleared.add(info, origin);
}

std::size_t Grid::memory() const {
  std::size_t bytes = sizeof(Grid) + key_buffer_.bytes() + activity_.memory() +
                      unsettled_.memory() + records_.bytes_beyond();
  for (const Buffer& buffer : buffers_) bytes += buffer.bytes();
  return bytes;
}

Phases Grid::live_phases() {
  present_.update(materials_);
  ready_solutions();
  const bool is_charged = !records_.get<Charge>().empty();
  const bool chemistry =
      is_charged ||
      present_.any(kMortal | kBurning | kEmits | kActs | kElectric | kMembrane | kHasRules) ||
      present_.reactions().any() || solutions_in_use_ != 0 || has_apparatus();
  if (present_.any(kKeepsSetting)) static_cast<void>(use(Plane::kSetting));
  if (present_.any(kTerminal)) static_cast<void>(use(Plane::kVoltage));
  // Chemistry may release heat on any thread, so the plane must be there beforehand.
  if (materials_.uses_heat() && (chemistry || present_.any(kBringsHeat) || ambient() != 0 ||
                                 !records_.get<Space>().empty())) {
    static_cast<void>(use(Plane::kHeat));
  }
  if (is_charged || present_.any(kBlasts | kThrusts | kCreature))
    static_cast<void>(use(Plane::kDrift));
  // Likewise, any thread may make a solid.
  if ((chemistry || heat(0) != nullptr) && solids_fall()) static_cast<void>(use(Plane::kBond));
  const bool motion = present_.any(kFalls | kRises | kDiffuses) ||
                      row(Plane::kUnrest, 0) != nullptr || !records_.get<Piece>().empty() ||
                      !records_.get<Grip>().empty() || !records_.get<Space>().empty() ||
                      unsettled_.any();
  return (motion ? kMotion : 0) | (chemistry ? kChemistry : 0) |
         (materials_.uses_heat() && heat(0) != nullptr ? kWarmth : 0);
}

Particle Grid::particle(Point at) const {
  return {.cell = cells(at.y)[at.x],
          .heat = heat(0) != nullptr ? heat(at.y)[at.x] : 0,
          .tint = tint(at)};
}

Temperature Grid::temperature(Point at) const {
  const Energy energy = value<Energy>(Plane::kHeat, at);
  const ElementId id = element_of(cells(at.y)[at.x]);
  const Temperature plain = materials_.thermal(id).temperature(energy);
  const auto [coldest, hottest] =
      materials_.solutions().safe_range(materials_.solutions().solvent_of(id));
  // Only pressure and solutes move a change of phase, and to work out how is slow.
  if (plain > coldest && plain < hottest && label(at) == 0) return plain;
  return thermal_at(at).temperature(energy);
}

Temperature Grid::temperature_of_new(ElementId id) const {
  const Thermal& thermal = materials_.thermal(id);
  const Temperature air = materials_.uses_heat() ? ambient() : 0;
  return materials_.element(id).temperature.value_or(
      std::min(std::max(air, std::min(thermal.coldest, 0)), std::max(thermal.hottest, 0)));
}

Cell Grid::write_cell(Index at, Cell cell) {
  cell = materials_.repaired(cell);
  const ElementId element = element_of(cell);
  particle_planes_.cells[at] = cell;
  particle_planes_.keys[at] = materials_.key(element);
  present_.note(element);
  if (is_charged(cell) && (materials_.traits(element) & kConducts) != 0) {
    present_.note_trait(kWasCharged);
  }
  return cell;
}

void Grid::put(Point at, Particle particle, Owner newcomer) {
  const Index i = index(at.x, at.y);
  const Traits old_traits = materials_.traits(element_of(particle_planes_.cells[i]));
  const Cell cell = write_cell(i, particle.cell);
  if (((old_traits ^ materials_.traits(element_of(cell))) & kInsulates) != 0) ++insulation_changes;
  rebond(at, old_traits, newcomer);

  const auto clear = [i](auto* plane) { plane[i] = 0; };
  particle_planes_.travelling.for_each(clear);
  if constexpr (kClearsMore) particle_planes_.cleared.for_each(clear);
  if (particle.heat != 0 && use(Plane::kHeat)) {
    plane<Energy>(Plane::kHeat)[i] = bounded_energy(particle.heat);
  }
  if (particle.tint != 0) set_tint(at, particle.tint);
}

void Grid::set_tint(Point at, Tint tint) {
  const Index i = index(at.x, at.y);
  if (particle_planes_.cells[i] == 0 || (tint == 0 && !has_tints()) || !use(Plane::kRed)) return;
  // All zeros means none, so black is kept as the nearest thing to it.
  if (tint == make_tint({})) tint = make_tint({0, 0, 1});
  for (const Plane which : {Plane::kRed, Plane::kGreen, Plane::kBlue}) {
    plane<std::uint8_t>(which)[i] = static_cast<std::uint8_t>(tint);
    tint >>= 8;
  }
}

void Grid::set_facing(Point at, Facing facing) {
  if (facing == this->facing(at) || !materials_.faces(element_of(cells(at.y)[at.x]))) return;
  if (use(Plane::kFacing)) plane<Facing>(Plane::kFacing, at.y)[at.x] = facing;
}

bool Grid::lets_liquids_flow() const {
  const auto setting = static_cast<LiquidsSetting>(settings_[kLiquidsSetting]);
  if (setting != LiquidsSetting::kBySize) return setting == LiquidsSetting::kFlowing;
  return std::int64_t{size_.width} * size_.height <= kMostCellsThatFlow;
}

void Grid::edited(Rect area) {
  area = intersect(area, bounds());
  if (!area.empty()) activity_.edited(area, live_phases());
}

void Grid::set_settings(const Settings& settings) {
  if (settings == settings_) return;
  settings_ = settings;
  edited(bounds());
}

void Grid::set_records(const Records& records, Rect area) {
  if (records == records_) return;
  records_ = records;
  edited(intersect(area, bounds()).empty() ? Rect{0, 0, 1, 1} : area);
}

}  // namespace scree::detail
