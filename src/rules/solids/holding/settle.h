// Brings owners up to date with the solids that have come and gone. Each stage has a file of its
// name.
#pragma once

#include <optional>
#include <span>
#include <vector>

#include "rules/solids/pieces.h"

namespace scree::detail::rigid {

/// What a loss has parted.
struct Parting {
  std::vector<Point> cells;      ///< Those that were joined through it.
  std::optional<Point> hanging;  ///< One of them that is now held only from above.
  bool freed = false;            ///< Whether a piece has come off.
};

/// Does all of the following, for every unsettled bond. What is left of a structure is tested more
/// strictly `after_blows`.
void settle(const Site& site, bool after_blows = false);

/// Finds what each of some new cells is joined to, and pins what has nothing under it.
void join(const Site& site, std::span<const Point> cells);
/// Frees what the loss of some cells that were held has cut off. They must have `kCut`.
Parting cut(const Site& site, std::span<const Point> lost);
/// All that is joined to a built cell, unless an edge or an anchor holds it.
std::optional<std::vector<Point>> held_only_by_pins(const Site& site, Point at);
/// Makes a piece of each part of one that has lost cells, and returns them all.
std::vector<Owner> split(const Site& site, Owner id);

/// Turns a cell into what it breaks into.
void crumble(const Site& site, Point at);
/// Crumbles some cells that have come free, if they are too few, too ragged or too burnt to be a
/// piece, or there is no room for one. False if they stay as they are.
bool crumble_if_frail(const Site& site, std::span<const Point> cells);

}  // namespace scree::detail::rigid
