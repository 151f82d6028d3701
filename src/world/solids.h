// The choice of whether solids fall, and the operations on pins and pieces. These only leave word
// in the grid, which the next step acts on.
#pragma once

#include <array>
#include <string_view>
#include <vector>

#include "grid/grid.h"
#include "world/operations.h"

namespace scree::detail {

/// As scenes, flags and reports spell them, in the order of `Solids`.
inline constexpr std::array<std::string_view, 2> kSolidsNames{"fall", "stay"};

constexpr std::string_view name_of(Solids solids) {
  return kSolidsNames[static_cast<std::size_t>(solids)];
}

/// Without a rigid solid, the choice makes no difference.
bool has_rigid_solid(const PackTables& pack);

/// Forgets all pins and pieces if solids stay, since no rule would then see to them.
void drop_idle_bonds(Grid& grid);
/// Takes every rigid cell as newly painted.
void bond_afresh(Grid& grid);
/// Has the loose paint in an area set off at a velocity, in `kVelocityUnit`s.
void toss(Grid& grid, Rect area, Point velocity);

void edit(Grid& grid, const op::SetPin& change);
void edit(Grid& grid, const op::Grab& grab);

Pin pin_at(const Grid& grid, Point at);

}  // namespace scree::detail
