// Solids that fall. Like the flow, this has no bounded reach, so it takes the whole world.
#pragma once

#include "rules/chemistry/blast.h"
#include "rules/solids/drawing/redraw.h"
#include "rules/solids/loads/drives.h"
#include "rules/solids/motion/ground.h"

namespace scree::detail {

class RigidSolids {
 public:
  /// False if memory has run out.
  [[nodiscard]] bool reserve(Grid& grid);
  [[nodiscard]] std::size_t memory() const {
    return seen_.memory() + known_.memory() + ground_.memory();
  }

  // `world` is a strip of all the columns.

  /// Joins and pins new solids, and frees those that have been cut.
  void settle(Strip& world);
  /// Settles, and then moves and breaks the pieces.
  void step(Strip& world, bool sleep, const Shocks& shocks, const rigid::Drives& drives);

  /// Shuts the gaps that turning leaves in thin walls, for as long as loose matter moves. They get
  /// the key of a wall and no cell, as the world's border has.
  void shut_seams(Strip& world);
  void open_seams(Grid& grid);

 private:
  [[nodiscard]] rigid::Site site_of(Strip& world);

  rigid::Pieces pieces_;
  rigid::Ground ground_;
  rigid::Redraw redraw_;
  CellSet seen_;
  CellSet known_;
  std::vector<Index> shut_;
};

}  // namespace scree::detail
