// Blasts spread outward from their charges, strongest first, and reach each cell once. Their cost
// thus follows the area that they cover, however many charges overlap. They have no bounded reach,
// so this rule takes the whole world on one thread.
#pragma once

#include <array>
#include <vector>

#include "rules/flood.h"

namespace scree::detail {

/// Where a blast has got to.
struct BlastFront {
  Point at;
  Point origin;
  int budget;  ///< Its reach less what it has spent on matter, in 16ths of a cell.
  int reach;
  ElementId flame;  ///< What fills its fireball.
};

/// The cells of reach that it has left.
int power_of(const BlastFront& front);

/// What blasts leave for solids to be thrown by.
struct Shocks {
  std::vector<BlastFront> hits;   ///< Where they met solids that are still there, strongest first.
  std::vector<BlastFront> waves;  ///< The strongest charges that lie apart.

  [[nodiscard]] bool empty() const { return waves.empty(); }
};

class Blasts {
 public:
  /// `world` is a strip of all the columns. `reached` must be empty, and is left so.
  void set_off(Strip& world, const CellSet& reached);
  Shocks shocks;

 private:
  void find_charges(Strip& world);
  void take_ordered_charges(Strip& world);
  void note_waves();
  void queue(const BlastFront& front);
  void spread(Strip& world, const CellSet& reached, BlastFront front);

  std::array<std::vector<BlastFront>, kMaxBlast + 1> by_power_;
  std::vector<Segment> segments_reached_;
};

/// Does to a cell what a blast with `power` cells of reach left does. Returns how much of that it
/// takes, in 16ths of a cell.
int damage_cell(Strip& world, const BlastFront& front, int power);

}  // namespace scree::detail
