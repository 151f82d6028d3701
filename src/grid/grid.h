// A world's cells, as separate planes inside a border of fixed keys.
#pragma once

#include <array>
#include <cstddef>
#include <memory>

#include "grid/activity.h"
#include "grid/air.h"
#include "grid/area.h"
#include "grid/buffer.h"
#include "grid/dice.h"
#include "grid/kernels.h"
#include "grid/materials.h"
#include "grid/planes.h"
#include "grid/present_elements.h"
#include "grid/records/records.h"
#include "grid/releases.h"
#include "grid/settings.h"
#include "grid/unsettled.h"

namespace scree::detail {

/// All that travels with one cell.
struct Particle {
  Cell cell = 0;
  Energy heat = 0;
  Tint tint = 0;
};

class Grid {
 public:
  /// Null if memory has run out. The size must be within the limits.
  static std::unique_ptr<Grid> create(Pack pack, Size size);
  Grid(Pack pack, Size size);

  Clock clock;

  [[nodiscard]] Size size() const { return size_; }
  [[nodiscard]] Rect bounds() const { return {0, 0, size_.width, size_.height}; }
  [[nodiscard]] Index stride() const { return stride_; }
  [[nodiscard]] Index index(int x, int y) const { return y * stride_ + x; }
  [[nodiscard]] Dice dice() const { return {clock.seed, clock.steps}; }
  [[nodiscard]] std::size_t memory() const;

  [[nodiscard]] const Materials& materials() const { return materials_; }
  [[nodiscard]] const PresentElements& present() const { return present_; }
  [[nodiscard]] PresentElements& present() { return present_; }
  [[nodiscard]] const Activity& activity() const { return activity_; }
  [[nodiscard]] Activity& activity() { return activity_; }
  [[nodiscard]] const Air& air() const { return air_; }
  [[nodiscard]] Air& air() { return air_; }
  [[nodiscard]] bool at_rest() const { return activity_.at_rest() && air_.calm(); }

  [[nodiscard]] const Settings& settings() const { return settings_; }
  [[nodiscard]] const Records& records() const { return records_; }
  /// Whether liquids with the trait `kFlows` have momentum here, and do not only level.
  [[nodiscard]] bool liquids_flow() const { return !is_frothing() && lets_liquids_flow(); }
  /// The same, but for froth.
  [[nodiscard]] bool lets_liquids_flow() const;
  [[nodiscard]] bool is_frothing() const { return settings_[kFrothSetting] != 0; }
  /// Zeroes the state of the flow if nothing flows, since no rule would then bring it to rest.
  void drop_idle_flow();
  /// Whether solids with the trait `kRigid` can come loose here.
  [[nodiscard]] bool solids_fall() const;
  /// That of the open air.
  [[nodiscard]] Temperature ambient() const {
    return (settings_[kAirTemperatureSetting] - kAirTemperatureSetting.default_value) * kDegree;
  }
  /// Of a cell that is painted: its element's own, or else as near to the air's as it can be.
  [[nodiscard]] Temperature temperature_of_new(ElementId id) const;
  /// Whether matter leaves the world by the edge on this side of it, clockwise from the top.
  [[nodiscard]] bool is_open(int side) const {
    return (settings_[kOpenEdgesSetting] >> side & 1) != 0;
  }
  /// Any rule may now act otherwise, so a change dates and wakes the whole world.
  void set_settings(const Settings& settings);
  /// Dates and wakes the area that the change bears on, and at least one cell, so that
  /// `changed_since` never misses it. Not from strips that run side by side.
  void set_records(const Records& records, Rect area);

  /// The same for a rule, which must mark what it changes.
  void replace_records(const Records& records) { records_ = records; }

  // Rows to read. Those of a plane that is not in use are null.
  [[nodiscard]] const std::byte* row(Plane plane, int y) const { return row_start(plane, y); }
  [[nodiscard]] const Cell* cells(int y) const { return plane<Cell>(Plane::kCells, y); }
  [[nodiscard]] const Energy* heat(int y) const { return plane<Energy>(Plane::kHeat, y); }
  [[nodiscard]] const CellKey* keys(int y) const { return particle_planes_.keys + index(0, y); }

  [[nodiscard]] Particle particle(Point at) const;
  [[nodiscard]] Temperature temperature(Point at) const;
  [[nodiscard]] bool has_tints() const { return row(Plane::kRed, 0) != nullptr; }
  [[nodiscard]] Tint tint(Point at) const {
    const Index i = index(at.x, at.y);
    const auto byte = [&](Plane which) { return plane<std::uint8_t>(which)[i]; };
    return has_tints() ? tint_from({byte(Plane::kRed), byte(Plane::kGreen), byte(Plane::kBlue)})
                       : 0;
  }
  [[nodiscard]] Facing facing(Point at) const { return value<Facing>(Plane::kFacing, at); }
  /// A cell's value in a plane, whether or not that is in use.
  template <typename T>
  [[nodiscard]] T value(Plane which, Point at) const {
    const T* const values = plane<T>(which, at.y);
    return values != nullptr ? values[at.x] : 0;
  }
  /// What its element's dial is at.
  [[nodiscard]] int setting(Point at) const;
  [[nodiscard]] Gauge reading(Point at) const { return value<Gauge>(Plane::kReading, at); }
  /// Whether a step has any use for rules/apparatus.
  [[nodiscard]] bool has_apparatus() const {
    return present_.any(kApparatus) || row(Plane::kVoltage, 0) != nullptr ||
           !records_.get<Ray>().empty() || !records_.get<Doorway>().empty();
  }
  [[nodiscard]] Bond bond(Point at) const { return value<Bond>(Plane::kBond, at); }
  [[nodiscard]] bool has_spaces() const {
    return !records_.get<Space>().empty() && row(Plane::kSpace, 0) != nullptr;
  }
  [[nodiscard]] Label label(Point at) const { return value<Label>(Plane::kSpace, at); }
  /// Null for the open air.
  [[nodiscard]] const Space* space(Label label) const;
  [[nodiscard]] const Space* space_at(Point at) const { return space(label(at)); }
  /// How much harder a space presses on its liquid than the datum of that liquid does.
  [[nodiscard]] Pressure excess_of(const Space& space) const;

  /// The solutions whose planes are in use, as bits. No cell holds any of another.
  [[nodiscard]] Mask solutions_in_use() const { return solutions_in_use_; }
  [[nodiscard]] Amount* solute(int solution) const { return plane<Amount>(solute_plane(solution)); }
  /// The solution must be in use.
  [[nodiscard]] Amount amount(Index at, int solution) const {
    return solute(solution)[at] +
           materials_.solutions().in_new(element_of(particle_planes_.cells[at]), solution);
  }
  [[nodiscard]] Solutes solutes(Index at) const;
  /// Writes those in use, and makes a cell of a solvent the element that they call for. Returns
  /// whether that is another. It is for the caller to mark the change.
  bool set_solutes(Index at, const Solutes& held);
  /// Its element's, as changed by what is dissolved in it.
  [[nodiscard]] int density(Index at) const {
    if (solutions_in_use_ != 0) return (fine_density(at) + kGrades / 2) / kGrades;
    return materials_.element(element_of(particle_planes_.cells[at])).density;
  }
  /// The same, times `kGrades`.
  [[nodiscard]] int fine_density(Index at) const;
  [[nodiscard]] int density(Point at) const { return density(index(at.x, at.y)); }
  /// Its element's, with the changes of phase where pressure and solutes have moved them.
  [[nodiscard]] Thermal thermal_at(Point at) const;
  /// The energy that a cell would have at a temperature.
  [[nodiscard]] Energy energy_at(Point at, Temperature temperature) const;
  [[nodiscard]] Traits traits(Point at) const {
    return materials_.traits(element_of(cells(at.y)[at.x]));
  }
  [[nodiscard]] bool is_rigid(Point at) const { return (traits(at) & kRigid) != 0; }
  /// Null unless the cell is part of one.
  [[nodiscard]] const Piece* piece_at(Point at) const;
  /// Of whatever flows, flies or falls, in `kVelocityUnit`s.
  [[nodiscard]] Point velocity(Point at) const;
  // Call `edited` after these.
  /// Throws a powder or liquid, as far as its world has the means. In `kVelocityUnit`s.
  void set_velocity(Point at, Point velocity);
  void set_tint(Point at, Tint tint);
  /// Does nothing to an element that faces no way.
  void set_facing(Point at, Facing facing);
  /// Brings it within the range of the dial. Does nothing to an element that has none.
  void set_setting(Point at, int setting);
  /// The plane must be in use.
  void set_bond(Point at, Bond bond);
  /// Follows whatever has replaced a cell that had the traits `was`. A new rigid cell gets
  /// `newcomer` for its owner.
  void rebond(Point at, Traits was, Owner newcomer) {
    const Traits now = traits(at);
    if (((was | now) & (kRigid | kAnchors)) != 0) rebond_solid(at, was, now, newcomer);
  }

  /// Puts a particle at rest in a cell inside the grid. Call `edited` afterwards.
  void put(Point at, Particle particle, Owner newcomer = kPainted);
  /// Dates and wakes an area whose cells were `put`.
  void edited(Rect area);

  /// Starts to use a plane, all zeros, and those that it brings. False if memory has run out.
  [[nodiscard]] bool use(Plane which);
  /// A row of a plane in use, to be filled with anything at all. Call `repair_and_wake` afterwards.
  [[nodiscard]] std::byte* raw_row(Plane plane, int y) { return row_start(plane, y); }
  /// Mends impossible values in an area, derives its keys, then dates and wakes it.
  void repair_and_wake(Rect area);

  // For the rules.
  [[nodiscard]] const ParticlePlanes& particle_planes() const { return particle_planes_; }
  template <typename T>
  [[nodiscard]] T* plane(Plane which, int y = 0) const {
    return reinterpret_cast<T*>(row_start(which, y));
  }
  /// Takes in the elements newly noted as present, and returns the phases that now have work.
  Phases live_phases();
  /// Counts the times that an insulator may have come or gone.
  std::atomic<std::uint64_t> insulation_changes = 0;
  /// Counts the times that cells were written without a word to their bonds.
  std::uint64_t repairs = 0;
  [[nodiscard]] Unsettled& unsettled() { return unsettled_; }
  [[nodiscard]] Releases& releases() { return releases_; }

 private:
  [[nodiscard]] std::byte* row_start(Plane plane, int y) const {
    std::byte* const origin = origins_[row_of(plane)];
    const PlaneInfo& info = info_of(plane);
    if (origin == nullptr) return nullptr;
    return origin + y * (stride_ / info.scale) * static_cast<Index>(info.bytes);
  }
  [[nodiscard]] bool allocate();
  [[nodiscard]] bool reserve(Plane plane);
  void attach(Plane which);
  [[nodiscard]] std::size_t padded_values(const PlaneInfo& info) const;
  /// Writes a cell from outside, mended, with all that follows from it. Returns it as written.
  Cell write_cell(Index at, Cell cell);
  void repair_cells(int y, int left, int right);
  /// `T` is an integer of the plane's width and sign.
  template <typename T>
  void repair_plane(const PlaneInfo& info, Rect area);
  void rebond_solid(Point at, Traits was, Traits now, Owner newcomer);
  [[nodiscard]] Bond repaired_bond(Point at, Bond bond);
  [[nodiscard]] Amount repaired_solute(Plane plane, Point at, Amount beyond) const;
  /// Brings into use the solutions that the rules could now make.
  void ready_solutions();
  [[nodiscard]] bool can_fly(Index at) const;
  [[nodiscard]] Speed repaired_speed(Index at) const;

  Size size_;
  Index stride_;
  Materials materials_;
  PresentElements present_;
  Activity activity_;
  Air air_;
  Settings settings_;
  Records records_;
  Unsettled unsettled_;
  Releases releases_;
  Buffer key_buffer_;
  std::array<Buffer, kPlanes.size()> buffers_;
  std::array<std::byte*, kPlanes.size()> origins_{};  ///< Of cell (0, 0), once in use.
  ParticlePlanes particle_planes_;
  Mask solutions_in_use_ = 0;
  std::size_t readied_for_ = 0;  ///< So many elements and solutions, which only ever grow.
};

}  // namespace scree::detail
