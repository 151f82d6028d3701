// Deep cells of one liquid, tint and temperature are interchangeable. Only their velocity needs to
// move, so the cost of moving particles follows surfaces rather than areas.
#pragma once

#include "rules/flow/region.h"

namespace scree::detail {

class Bulk {
 public:
  /// False if memory has run out.
  [[nodiscard]] bool reserve(const Grid& grid);
  [[nodiscard]] std::size_t memory() const;

  /// Fills the sets, wherever they will be read in this step.
  void survey(const Fluid& fluid);
  /// Moves the velocities of the bulk along themselves. `spare` is a plane to work in.
  void advect(const Fluid& fluid, Packed* spare) const;
  void forget(const Fluid& fluid) const;

  /// The liquid that touches nothing but walls and its like.
  CellSet cells;
  /// The members that touch one that is unlike them.
  CellSet mixed;
  /// The slow cells that lie between the bulk and the air above.
  CellSet calm;

 private:
  /// Takes from `cells` those that are near a fast surface.
  void peel(const Fluid& fluid) const;

  CellSet shell_;
  CellSet peeled_;

  static constexpr std::array kSets{&Bulk::cells, &Bulk::mixed, &Bulk::calm, &Bulk::shell_,
                                    &Bulk::peeled_};
};

}  // namespace scree::detail
