// Brings owners up to date with the solids that have come and gone. Each stage has a file of its
// name.
#pragma once

#include <optional>
#include <span>
#include <vector>

#include "rules/solids/pieces.h"

namespace scree::detail::rigid {

/// Does all of the following, for every unsettled bond.
void settle(const Site& site);

/// Finds what each of some new cells is joined to, and pins what has nothing under it.
void join(const Site& site, std::span<const Point> cells);
/// Frees what the loss of some cells that were held has cut off. They must have `kCut`.
/// If that is nothing, it returns the cells that were joined through them.
std::vector<Point> cut(const Site& site, std::span<const Point> lost);
/// All that is joined to a built cell, unless an edge or an anchor holds it.
std::optional<std::vector<Point>> held_only_by_pins(const Site& site, Point at);
/// Makes a piece of each part of one that has lost cells, and returns them all.
std::vector<Owner> split(const Site& site, Owner id);

/// Turns a cell into what it breaks into.
void crumble(const Site& site, Point at);
/// Crumbles some cells that have come free, if they are too few to be a piece or there is no room
/// for one. False if they stay as they are.
bool crumble_if_small(const Site& site, std::span<const Point> cells);

}  // namespace scree::detail::rigid
