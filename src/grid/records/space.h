// A sealed space is air and gas that cannot reach the top of the world. Its record says how much
// gas it holds, and a plane of labels says where it is.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <string_view>
#include <vector>

#include "grid/flow.h"
#include "grid/records/piece.h"
#include "pack/tables.h"

namespace scree::detail {

/// The id of a `Space`, or 0 for none, with the flag below.
using Label = std::uint16_t;
/// The cell is liquid or grains that the space presses on, and none of its volume.
inline constexpr Label kUnder = 0x8000;
inline constexpr Label kIdBits = kUnder - 1;

inline constexpr Pressure kAtmosphere = 101'300;
inline constexpr Pressure kMostPressure = 1'000'000'000;

/// The weight of the cells, each of density 1, that press as hard. It is 0.981 Pa for each.
constexpr std::int64_t weight_of(std::int64_t pressure) { return pressure * 1000 / 981; }
constexpr std::int64_t pressure_of(std::int64_t weight) { return weight * 981 / 1000; }

/// In cells. A smaller hollow has no pressure of its own, and a larger one is as the open air.
inline constexpr int kSmallestSpace = 9;
inline constexpr int kLargestSpace = 250'000;

/// The most of each of a space's amounts, in `kGasUnit`s.
inline constexpr std::int64_t kMostGas = std::int64_t{1} << 44;

/// Of the open air, in 256ths.
inline constexpr int kOxygenInAir = 54;
/// A space's `richness` if it has as much oxygen as the open air.
inline constexpr int kFreshAir = 256;
inline constexpr int kRichestAir = 5 * kFreshAir;

/// Of a space's `boiling`.
inline constexpr int kBoilingUnit = 1 << 14;

/// What parts a space from the open air.
enum class Seal : std::uint8_t {
  kSolid,
  kLiquid,  ///< As in a diving bell.
  kGrains,
};

/// Cells of a gas for which a squeezed space has no room.
struct Surplus {
  ElementId element = kEmpty;
  int cells = 0;

  bool operator==(const Surplus&) const = default;
};

struct Space {
  static constexpr std::size_t kMostSurpluses = 8;
  static constexpr std::string_view kListName = "spaces";
  static constexpr std::size_t kMaxCount = 16'000;

  bool operator==(const Space&) const = default;

  Label id = 1;  ///< The list is in the order of these.
  Rect area{};   ///< Holds all the cells with its label.
  Seal seal = Seal::kSolid;
  /// Grains or a loose joint keep fresh air out of it, but hold only a passing pressure.
  bool leaks = false;
  /// The largest space that shares its liquid, which may be itself; or 0 for the open air. The
  /// flow measures pressure from there.
  Label datum = 0;
  int volume = 0;   ///< Its cells of air and gas.
  int empties = 0;  ///< Those of air.

  // In `kGasUnit`s.
  std::int64_t gas = 0;
  std::int64_t vapour = 0;  ///< What boiling and the like have added, beyond the cells they made.
  /// The part of `gas` that is, but for cells that have `feeds_fire`. Below 0, some of those are
  /// spent.
  std::int64_t oxygen = 0;

  std::vector<Surplus> surpluses{};

  // What the rules see. Each changes only by steps that are worth waking the space for.
  Pressure pressure = kAtmosphere;
  int boiling = kBoilingUnit;  ///< What boiling points in kelvins are multiplied by.
  int richness = kFreshAir;    ///< 0 if nothing can burn.
  Head head = 0;               ///< What the flow has come to expect at its liquid's surface.
  int stirred = 0;             ///< The steps for which its gases will still mix.

  [[nodiscard]] bool is_datum() const { return datum == id; }

  /// By how many cells flowing liquid may be out in its volume, as a surface lies between cells.
  [[nodiscard]] int doubt() const { return 1 + area.width / 3; }
  /// What its pressure would be with so many more cells.
  [[nodiscard]] std::int64_t pressure_with(int more) const {
    return leaks ? pressure : std::int64_t{pressure} * volume / std::max(volume + more, 1);
  }

  static void fields(auto& self, auto& field) {
    field.number(self.id, 1, kIdBits);
    record::area(field, self.area);
    field.number(self.seal, 0, static_cast<int>(Seal::kGrains));
    field.number(self.leaks, 0, 1);
    field.number(self.datum, 0, kIdBits);
    for (auto* cells : {&self.volume, &self.empties}) field.number(*cells, 0, kMaxWorldCells);
    for (auto* amount : {&self.gas, &self.vapour}) field.number(*amount, 0, kMostGas);
    record::number(field, self.oxygen, kMostGas);
    field.list(self.surpluses, kMostSurpluses, [&](auto& surplus) {
      field.element(surplus.element);
      field.number(surplus.cells, 0, kLargestSpace);
    });
    field.number(self.pressure, 0, kMostPressure);
    field.number(self.boiling, 0, 4 * kBoilingUnit);
    field.number(self.richness, 0, kRichestAir);
    record::number(field, self.head, kMaxHead);
    field.number(self.stirred, 0, INT16_MAX);
  }
};

}  // namespace scree::detail
