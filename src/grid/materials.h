// What the rules look up for each element, derived from a pack.
#pragma once

#include <cstdint>
#include <vector>

#include "grid/cell.h"
#include "grid/key.h"
#include "grid/planes.h"
#include "grid/thermal.h"
#include "scree/pack.h"

namespace scree::detail {

/// Which rules have anything to do with an element. A rule whose traits no element in a world has
/// is skipped, which is why a property costs nothing where it is not used.
using Traits = std::uint32_t;

inline constexpr Traits kFalls = 1 << 0;
inline constexpr Traits kRises = 1 << 1;
inline constexpr Traits kDiffuses = 1 << 2;
/// A fluid that shares its key's rank with something heavier, as a byte holds only so many.
inline constexpr Traits kUnranked = 1 << 3;
inline constexpr Traits kAccelerates = 1 << 4;
inline constexpr Traits kSteep = 1 << 5;
inline constexpr Traits kShallow = 1 << 6;
inline constexpr Traits kFloats = 1 << 7;
inline constexpr Traits kLevels = 1 << 8;
inline constexpr Traits kSlides = 1 << 9;  ///< A liquid that does not level.
inline constexpr Traits kViscous = 1 << 10;

inline constexpr Traits kSteady = 1 << 20;  ///< Falls, and has no speed to keep.

inline constexpr Traits kMortal = 1 << 11;
inline constexpr Traits kBurning = 1 << 12;
inline constexpr Traits kFlammable = 1 << 13;
inline constexpr Traits kExtinguishes = 1 << 14;
inline constexpr Traits kEmits = 1 << 15;

inline constexpr Traits kInsulates = 1 << 16;
/// Disturbs a world that is all at the air's temperature, or is disturbed by it.
inline constexpr Traits kBringsHeat = 1 << 17;
inline constexpr Traits kHoldsTemperature = 1 << 18;
/// Burns or emits, and has no lifetime.
inline constexpr Traits kEverActive = 1 << 19;

class Materials {
 public:
  explicit Materials(Pack pack);

  [[nodiscard]] const Pack& pack() const { return pack_; }
  [[nodiscard]] const Element& element(ElementId id) const { return elements_[id]; }
  [[nodiscard]] CellKey key(ElementId id) const { return keys_[id]; }
  [[nodiscard]] Traits traits(ElementId id) const { return traits_[id]; }
  [[nodiscard]] const Thermal& thermal(ElementId id) const { return thermals_[id]; }
  /// Never 0, which would mean at rest.
  [[nodiscard]] Speed top_speed(ElementId id) const {
    return static_cast<Speed>((element(id).max_speed - 1) * kSpeedUnit + 1);
  }

  /// The traits of all the pack's elements together.
  [[nodiscard]] Traits all_traits() const { return all_traits_; }
  /// Whether the pack has heat do anything.
  [[nodiscard]] bool uses_heat() const { return uses_heat_; }

  /// The energy of a cell at a temperature. Beyond a change of phase, that takes in the latent
  /// heat.
  [[nodiscard]] Energy energy_at(ElementId id, Temperature temperature) const;
  /// A new particle, with its shade and life drawn from `roll`.
  [[nodiscard]] Cell new_cell(ElementId id, std::uint64_t roll) const;
  /// The nearest cell that the rules could have made: a known element with a possible life.
  [[nodiscard]] Cell mended(Cell cell) const;

 private:
  Pack pack_;
  const Element* elements_;
  std::vector<CellKey> keys_;
  std::vector<Traits> traits_;
  std::vector<Thermal> thermals_;
  Traits all_traits_ = 0;
  bool uses_heat_ = false;
};

}  // namespace scree::detail
