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
using Traits = std::uint64_t;
constexpr Traits trait(int number) { return Traits{1} << number; }

inline constexpr Traits kFalls = trait(0);
inline constexpr Traits kRises = trait(1);
inline constexpr Traits kDiffuses = trait(2);
/// A fluid that shares its key's rank with something heavier, as a byte holds only so many.
inline constexpr Traits kUnranked = trait(3);
inline constexpr Traits kAccelerates = trait(4);
inline constexpr Traits kSteady = trait(5);  ///< Falls, and has no speed to keep.
inline constexpr Traits kSteep = trait(6);
inline constexpr Traits kShallow = trait(7);
inline constexpr Traits kFloats = trait(8);
inline constexpr Traits kLevels = trait(9);
inline constexpr Traits kSlides = trait(10);  ///< A liquid that does not level.
inline constexpr Traits kViscous = trait(11);
inline constexpr Traits kHasSpeed = kAccelerates | kLevels;

inline constexpr Traits kMortal = trait(12);
inline constexpr Traits kBurning = trait(13);
inline constexpr Traits kFlammable = trait(14);
inline constexpr Traits kExtinguishes = trait(15);
inline constexpr Traits kEmits = trait(16);
/// Burns or emits, and has no lifetime.
inline constexpr Traits kEverActive = trait(17);

inline constexpr Traits kInsulates = trait(18);
/// Disturbs a world that is all at the air's temperature, or is disturbed by it.
inline constexpr Traits kBringsHeat = trait(19);
inline constexpr Traits kHoldsTemperature = trait(20);

inline constexpr Traits kWafts = trait(21);   ///< A gas with drag.
inline constexpr Traits kDrifts = trait(22);  ///< A powder with drag.
inline constexpr Traits kCarried = kWafts | kDrifts;
inline constexpr Traits kBlows = trait(23);
inline constexpr Traits kBlasts = trait(24);
inline constexpr Traits kShatters = trait(25);
inline constexpr Traits kThrusts = trait(26);

inline constexpr Traits kConducts = trait(27);  ///< Carries current, and supplies none.
inline constexpr Traits kSupplies = trait(28);
inline constexpr Traits kGates = trait(29);
inline constexpr Traits kAnswersCurrent = trait(30);
/// Of no element, but of a world that was loaded with current in its wires.
inline constexpr Traits kWasCharged = trait(31);
inline constexpr Traits kElectric = kSupplies | kGates | kWasCharged;

inline constexpr Traits kTravels = trait(32);
inline constexpr Traits kCopies = trait(33);
inline constexpr Traits kActs = kBlows | kBlasts | kThrusts | kAnswersCurrent | kTravels | kCopies;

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
  /// Whether wind can move anything in the pack.
  [[nodiscard]] bool uses_air() const { return (all_traits_ & kCarried) != 0; }

  /// The energy of a cell at a temperature. Beyond a change of phase, that takes in the latent
  /// heat.
  [[nodiscard]] Energy energy_at(ElementId id, Temperature temperature) const;
  /// A new particle, with its shade and state drawn from `roll`.
  [[nodiscard]] Cell new_cell(ElementId id, std::uint64_t roll) const;
  /// The nearest cell that the rules could have made: a known element in a possible state.
  [[nodiscard]] Cell repaired(Cell cell) const;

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
