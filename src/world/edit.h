// What each operation does to a grid. Only `World::apply` calls these.
#pragma once

#include <memory>
#include <vector>

#include "grid/grid.h"
#include "world/operations.h"

namespace scree::detail {

void edit(Grid& grid, const op::Fill& fill);
void edit(Grid& grid, const op::SetTemperature& change);
void edit(Grid& grid, const op::SetTint& change);
void edit(Grid& grid, const op::SetDissolved& change);
void edit(Grid& grid, const op::Steer& steer);
void edit(Grid& grid, const op::Blow& blow);
void edit(Grid& grid, const op::Adjust& change);
void edit(Grid& grid, const op::SwapCells& change);
void edit(Grid& grid, const op::SetVelocity& change);
void edit(Grid& grid, const op::PushBody& push);

// These fail, with nothing changed, for a name that is unknown or a value beyond its limits.
Status try_edit(Grid& grid, const op::SetSetting& change);
Status try_edit(Grid& grid, const op::SetRecords& change);
Status try_edit(Grid& grid, const op::PasteCopy& paste);

// These are made of the first four, in tools.cpp.
void edit(Grid& grid, const op::Brush& brush);
void edit(Grid& grid, const op::Flood& flood);
void edit(Grid& grid, const op::Paste& paste);

bool would_change(const Grid& grid, const op::Brush& brush);

/// For each element of one pack, that of another with its id, or else `kEmpty`.
std::vector<ElementId> counterparts(const Pack& from, const Pack& to);
/// The same world under another pack, or null if memory runs out.
std::unique_ptr<Grid> with_pack(const Grid& grid, const op::SetPack& change);

}  // namespace scree::detail
