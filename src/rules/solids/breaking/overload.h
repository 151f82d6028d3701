// A solid gives way where a section through it cannot bear the pull and the bending on it.
#pragma once

#include <span>
#include <vector>

#include "rules/solids/holding/settle.h"
#include "rules/solids/motion/body.h"

namespace scree::detail::rigid {

/// Forces are weights here: in cells whose density is 1.
struct Load {
  Vec at;
  Vec force;
};

/// Some cells that would part a solid if they were lost.
class Section {
 public:
  void add(const Site& site, Point drawn, Vec at);
  /// It gives way above 1. `moment` is about its `middle`.
  [[nodiscard]] double strain(Vec force, double moment) const;
  /// The greatest moment that it bears.
  [[nodiscard]] double stiffness() const;
  [[nodiscard]] Vec middle() const { return moment_ * (1 / strength_); }
  [[nodiscard]] bool empty() const { return cells_.empty(); }
  void clear();
  /// Adds its cells to those that are to crumble.
  void give_way(std::vector<Point>& rubble) const;

 private:
  struct Fibre {
    Point drawn;
    Vec at;
    double strength;
  };

  std::vector<Fibre> cells_;
  double strength_ = 0;
  Vec moment_;
};

/// Half of a broken span, which sags about its outer end.
struct Fold {
  Point cell;
  Vec hinge;
  double length;  ///< From the hinge to the break, and below 0 if that is to the left.
};

// These add the cells that give way to `rubble`.

/// A piece, across each of its own rows and columns. It weighs on itself too.
void test_piece(const Site& site, const Body& body, std::span<const Load> loads,
                std::vector<Point>& rubble);
/// What is held, under the pieces that lie on it. As it was drawn, it bears its own weight for
/// free. If a span gives way, it returns the two halves.
std::vector<Fold> test_structure(const Site& site, std::span<const Load> loads,
                                 std::vector<Point>& rubble);
/// Sets a half turning, once it has come free.
void fold(const Site& site, const Fold& half);

/// The narrows between a built cell and what holds it. With no `loads` they are tested under the
/// weight of what hangs on them, and only within `reach` of the cell.
void test_necks(const Site& site, Point start, std::span<const Load> loads, int reach,
                std::vector<Point>& rubble);
/// Crumbles a neck that some losses have left too thin, or left to bear alone what two did.
void test_what_is_left(const Site& site, std::span<const Point> lost, const Parting& parting,
                       bool after_blows);

}  // namespace scree::detail::rigid
