// What the rules look up for each element, derived from a pack.
#pragma once

#include <cstdint>
#include <vector>

#include "grid/cell.h"
#include "grid/key.h"
#include "grid/planes.h"
#include "grid/solutions.h"
#include "grid/thermal.h"
#include "grid/traits.h"
#include "scree/pack.h"

namespace scree::detail {

class Materials {
 public:
  explicit Materials(Pack pack);

  [[nodiscard]] const Pack& pack() const { return pack_; }
  [[nodiscard]] const Element& element(ElementId id) const { return elements_[id]; }
  [[nodiscard]] CellKey key(ElementId id) const { return keys_[id]; }
  [[nodiscard]] Traits traits(ElementId id) const { return traits_[id]; }
  [[nodiscard]] const Thermal& thermal(ElementId id) const { return thermals_[id]; }
  [[nodiscard]] const Solutions& solutions() const { return solutions_; }
  [[nodiscard]] bool faces(ElementId id) const { return (traits_[id] & kFaces) != 0; }
  /// Never 0, which would mean at rest.
  [[nodiscard]] Speed top_speed(ElementId id) const {
    return static_cast<Speed>((element(id).max_speed - 1) * kSpeedUnit + 1);
  }

  /// The traits of all the pack's elements together.
  [[nodiscard]] Traits all_traits() const { return all_traits_; }
  /// Whether the pack has heat do anything.
  [[nodiscard]] bool uses_heat() const { return uses_heat_; }
  /// Whether wind can move anything in the pack.
  [[nodiscard]] bool uses_air() const { return (all_traits_ & kCarried) != 0; }
  /// Whether the pack has sealed spaces hold their gas.
  [[nodiscard]] bool uses_pressure() const { return (all_traits_ & kExpands) != 0; }

  /// The energy of a cell at a temperature. Beyond a change of phase, that takes in the latent
  /// heat.
  [[nodiscard]] Energy energy_at(ElementId id, Temperature temperature) const;
  /// What a cell's energy falls by as it becomes another phase of the same matter: the latent heat,
  /// and what the change of capacity is worth. Absent if the two are not that.
  [[nodiscard]] std::optional<std::int64_t> heat_between(ElementId from, ElementId into) const;
  /// What a creature carries, or `kEmpty`.
  [[nodiscard]] ElementId load_of(Cell cell) const;
  /// A new particle, with its shade and state drawn from `roll`.
  [[nodiscard]] Cell new_cell(ElementId id, std::uint64_t roll) const;
  /// The nearest cell that the rules could have made: a known element in a possible state.
  [[nodiscard]] Cell repaired(Cell cell) const;

 private:
  void spread_facing();

  Pack pack_;
  const Element* elements_;
  std::vector<CellKey> keys_;
  std::vector<Traits> traits_;
  std::vector<Thermal> thermals_;
  Solutions solutions_;
  Traits all_traits_ = 0;
  bool uses_heat_ = false;
};

}  // namespace scree::detail
