// Keeps bonds in step with cells that come and go.
#include <algorithm>

#include "grid/grid.h"

namespace scree::detail {
namespace {

Bond bond_after(Bond bond, Traits was, Traits now, Owner newcomer) {
  const Owner owner = owner_of(bond);
  if (is_piece(owner)) return ((now & kRigid) != 0 ? bond : owner) | kCut;
  const bool built = (was & kRigid) != 0 && owner == kBuilt;
  if ((was & now & kRigid) != 0) {
    // Wood that catches fire is the same beam, and so is one that is painted over.
    if (newcomer == kGrown || (built && newcomer == kPainted)) return bond;
  }
  Bond next = bond & (kCut | kWasHolding);
  if ((now & kAnchors) == 0 && (built || (was & kAnchors) != 0)) {
    next |= built && (bond & kPin) == 0 ? kCut : kCut | kWasHolding;
  }
  return (now & kRigid) != 0 ? next | newcomer : next;
}

}  // namespace

bool Grid::solids_fall() const {
  return (materials_.all_traits() & kRigid) != 0 && settings_[kSolidsSetting] == 0;
}

void Grid::rebond_solid(Point at, Traits was, Traits now, Owner newcomer) {
  if (!solids_fall()) return;
  if (row(Plane::kBond, 0) == nullptr && ((now & kRigid) == 0 || !use(Plane::kBond))) return;
  set_bond(at, bond_after(bond(at), was, now, newcomer));
}

void Grid::set_bond(Point at, Bond bond) {
  plane<Bond>(Plane::kBond, at.y)[at.x] = bond;
  if (is_unsettled(bond)) unsettled_.add(at);
}

Bond Grid::repaired_bond(Point at, Bond bond) {
  if ((materials_.all_traits() & kRigid) == 0) return 0;
  if (!is_rigid(at)) {
    if ((bond & kCut) == 0) return 0;
    bond &= ~(is_piece(owner_of(bond)) ? kPin | kAxle : kPin | kAxle | kOwnerBits);
  }
  if (is_unsettled(bond)) unsettled_.add(at);
  return bond;
}

const Piece* Grid::piece_at(Point at) const {
  const Owner owner = owner_of(bond(at));
  if (!is_piece(owner) || !is_rigid(at)) return nullptr;
  const auto pieces = records_.get<Piece>();
  const auto found = std::find_if(pieces.begin(), pieces.end(),
                                  [&](const Piece& piece) { return piece.id == owner; });
  return found != pieces.end() ? &*found : nullptr;
}

}  // namespace scree::detail
