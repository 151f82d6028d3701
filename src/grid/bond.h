// What a solid cell is joined to. Cells that touch are one thing only if they have one owner, which
// is how a ball lies on a floor without becoming part of it.
#pragma once

#include <cstdint>

namespace scree::detail {

/// Bits 0-11 are the owner, and the rest the flags below.
using Bond = std::uint16_t;
using Owner = std::uint16_t;

inline constexpr Bond kOwnerBits = 0x0FFF;

/// Held by an edge of the world, an anchor or a pin. Every cell that is not rigid has this too.
inline constexpr Owner kBuilt = 0;
// These three are new, and wait for the next step to find what they join.
inline constexpr Owner kPainted = 1;
inline constexpr Owner kPaintedLoose = 2;
inline constexpr Owner kGrown = 3;  ///< Made by a rule, as ice is.
/// From here up, an owner is the id of a `Piece`.
inline constexpr Owner kFirstPiece = 4;

/// The cell has been lost or changed, and its owner has yet to be told.
inline constexpr Bond kCut = 0x1000;
/// With `kCut`: it may have been what held its neighbours.
inline constexpr Bond kWasHolding = 0x2000;
inline constexpr Bond kPin = 0x4000;
inline constexpr Bond kAxle = 0x8000;

constexpr Owner owner_of(Bond bond) { return bond & kOwnerBits; }
constexpr Bond with_owner(Bond bond, Owner owner) { return (bond & ~kOwnerBits) | owner; }
constexpr bool is_piece(Owner owner) { return owner >= kFirstPiece; }
constexpr bool is_new(Owner owner) { return owner != kBuilt && !is_piece(owner); }
/// Whether the next step has anything to see to.
constexpr bool is_unsettled(Bond bond) { return (bond & kCut) != 0 || is_new(owner_of(bond)); }

}  // namespace scree::detail
