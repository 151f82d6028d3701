// The few operations that touch all 64 cells of a segment. Rules are written once, on the masks
// that these take and return; only the kernels have a scalar form and a vector form.
#pragma once

#include <cstdint>
#include <cstdlib>
#include <vector>

#include "grid/cell.h"
#include "grid/key.h"
#include "grid/mask.h"
#include "grid/particle_planes.h"
#include "grid/state.h"
#include "grid/thermal.h"

namespace scree::detail {

struct Classes {
  Mask empty;
  Mask gas;
  Mask liquid;
  Mask fixed;

  [[nodiscard]] Mask air() const { return empty | gas; }
  [[nodiscard]] Mask powder() const { return ~(empty | gas | liquid | fixed); }
};

struct Sinking {
  Mask fallers;  ///< Powders and liquids.
  Mask open;     ///< Those of them that outrank the cell compared.
};

struct Fall {
  Mask blocked;
  Mask fallen;
  Mask displaced;  ///< Those that fell and got something other than an empty cell in return.
};

struct Sides {
  Mask left;
  Mask right;
};

/// Moves into the next row, up or down. No two may have one source or one target.
struct Fan {
  Mask left = 0;
  Mask straight = 0;
  Mask right = 0;

  [[nodiscard]] Mask all() const { return left | straight | right; }
};

struct Ageing {
  Mask mortal;
  Mask expired;
};

/// The cells of a segment that hold one element.
struct Group {
  ElementId element;
  Mask cells;
};

/// What conduction needs to know of a row of cells, from one of them on.
struct ThermalRow {
  Temperature* temperature;
  Conductance* conductance;
  Conductance* face_limit;
};

/// From one cell to another, in a step.
inline Energy heat_flow(const ThermalRow& from, int x, const ThermalRow& to, int to_x) {
  const Temperature difference = from.temperature[x] - to.temperature[to_x];
  if (std::abs(difference) < kLeastDifference) return 0;
  const Conductance face = std::min({std::max(from.conductance[x], to.conductance[to_x]),
                                     from.face_limit[x], to.face_limit[to_x]});
  return difference * face / (1 << kConductanceShift);
}

/// The cells that passed heat, either way, across one of their faces.
struct Flows {
  Mask right;
  Mask up;
};

struct Kernels {
  const char* name;
  bool has_avx2;  ///< Plain loops may then be compiled for it too.

  Classes (*classes)(const CellKey* keys);
  /// An empty cell is of the class of gases.
  Mask (*of_class)(const CellKey* keys, CellKey wanted);
  /// Compares each cell with the one at the same place in `there`.
  Sinking (*sinking)(const CellKey* here, const CellKey* there);
  /// The cells that outrank the one to the left, and to the right, of their place in `there`.
  Sides (*sinking_aside)(const CellKey* here, const CellKey* there);

  /// Trades `cells` of the segment at `from` with those at `to`, which must not overlap it.
  /// Returns those that got something other than an empty cell in return.
  Mask (*trade)(const ParticlePlanes& planes, Index from, Index to, Mask cells);
  /// `sinking` and `trade` in one, for those of `cells` that fall. None goes into any of `barred`.
  Fall (*sink)(const ParticlePlanes& planes, Index from, Index to, Mask cells, Mask barred);
  /// As `trade`, in three directions at once. No move may leave the segment's columns.
  Mask (*trade_fan)(const ParticlePlanes& planes, Index from, Index to, const Fan& fan);

  /// Splits `among` by element. Returns how many groups it wrote, at most 64.
  int (*census)(const CellKey* keys, const Cell* cells, const KeyOwners& owners, Mask among,
                Group* groups);
  Mask (*of_key)(const CellKey* keys, CellKey key);
  Mask (*of_element)(const Cell* cells, ElementId element);
  /// Those whose value, with only `bits` kept, is `wanted`.
  Mask (*of_label)(const Label* labels, Label wanted, Label bits);
  Mask (*same_element)(const Cell* here, const Cell* there);
  /// Takes a step of life from those of `among` that have any.
  Ageing (*age)(Cell* cells, Mask among);
  /// The cells whose state has `kPersistent` set.
  Mask (*persistent_state)(const Cell* cells);

  Mask (*at_least)(const std::uint8_t* values, std::uint8_t least);
  /// Adds one to the values at `once`, and one more at `twice`.
  void (*count_up)(std::uint8_t* values, Mask once, Mask twice);
  void (*assign)(std::uint8_t* values, Mask cells, std::uint8_t value);

  /// Fills in the row for `cells`, which are all of one element.
  void (*read_thermal)(const Energy* heat, Mask cells, const Thermal& thermal,
                       const ThermalRow& row);
  /// Passes a step's heat between each cell and those to its right and above it.
  Flows (*conduct)(const ThermalRow& here, const ThermalRow& above, Energy* heat,
                   Energy* heat_above);
  bool (*any_energy)(const Energy* heat);
  Mask (*other_than)(const Energy* heat, Energy energy);
  Mask (*more_than)(const Energy* heat, Energy energy);
  Mask (*exceeds)(const Energy* here, const Energy* there, Energy margin);
  void (*set_energy)(Energy* heat, Mask cells, Energy energy);
};

const Kernels& scalar_kernels();

/// The vector kernels that this processor can run, widest first. There may be none.
std::vector<const Kernels*> vector_kernels();

inline const Kernels& widest_kernels() {
  const std::vector<const Kernels*> vectors = vector_kernels();
  return vectors.empty() ? scalar_kernels() : *vectors.front();
}

}  // namespace scree::detail
