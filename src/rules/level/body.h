// A body is a connected region of one liquid that is not falling. Pressure is the same throughout
// it at any one height, so it finds its level by moving cells from its highest surfaces straight to
// its lowest openings. Every such move lowers the world's potential energy, so it comes to rest.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "rules/flood.h"

namespace scree::detail {

struct Body {
  ElementId element;
  const std::vector<SegmentCells>& pieces;
  const CellSet& cells;
};

/// A move that a body means to make.
struct Transfer {
  Point from;
  Point to;  ///< The same as `from` for a drop that is only to be thrown.
  ElementId element;
  Drift drift = 0;     ///< Of a jet.
  bool sinks = false;  ///< It trades places with a lighter liquid, which stays on top of the body.
  bool brink = false;  ///< `to` has nothing under it, and so counts as a little lower than it is.
  bool together = false;  ///< It is one of many for which viscosity has had its say already.
  bool driven = false;    ///< By the pressure of a gas, and so perhaps uphill.
};

/// What rests on a liquid: the lighter matter from a cell up to the air.
struct Load {
  std::int64_t weight = 0;
  int air_y = 0;
};

/// Absent unless all that stands from `bottom` up is still, lighter than `element` and open above.
std::optional<Load> load_from(const Strip& strip, Point bottom, ElementId element);

/// The potential energy of a cell of liquid in row `y` and of lifting a load by a cell.
std::int64_t head(const Strip& strip, ElementId element, int y, std::int64_t load);

/// Torricelli's law, in 16ths of a cell a step.
int outflow_speed(std::int64_t depth);

/// Adds the moves that even out the pressure in a body.
void plan_pressure(Strip& strip, const Body& body, std::vector<Transfer>& transfers);
/// Adds the moves that flatten its surface under a lighter liquid.
void plan_layering(Strip& strip, const Body& body, std::vector<Transfer>& transfers);

/// Makes a move, unless an earlier one has spoilt it. Returns whether it did.
bool carry_out(Strip& strip, const Transfer& transfer);

}  // namespace scree::detail
