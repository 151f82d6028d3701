// All that follows from a piece's cells. It is read from the grid, and is no part of the state.
#pragma once

#include <optional>
#include <span>
#include <utility>
#include <vector>

#include "rules/solids/motion/surface.h"
#include "rules/solids/raster.h"

namespace scree::detail::rigid {

/// An open side of a cell, in the piece's own frame.
struct Face : Surface {
  Point cell;
  Point out;
  int number = 0;  ///< Of that cell.
  ElementId element = kEmpty;
  bool is_thin = false;  ///< The solid behind it is two cells thick at most.
};

class Shape {
 public:
  Shape(const Strip& world, const Piece& piece);

  [[nodiscard]] bool holds(Point own) const {
    return box.contains(own) && has(bits_[word_of(own)], (own.x - box.x) % kSegmentWidth);
  }
  [[nodiscard]] std::span<const Face> faces_of(Point own) const;
  /// How far a particle gets on its way from one cell to another, both in the piece's own frame.
  [[nodiscard]] Point walk(Point from, Point to) const;
  /// Follows a new placement: finds the gaps that its shears leave in thin walls.
  void find_seams(const Placement& placement);

  std::vector<Point> cells;  ///< In its own frame, row by row.
  std::vector<Point> drawn;  ///< Where each lies on the grid.
  std::vector<int> rim;      ///< Those that have a face.
  Rect box;

  std::vector<Face> faces;                 ///< In the order of their cells.
  std::vector<std::vector<int>> outlines;  ///< Faces, round the outside and round each hollow.
  std::vector<Point> seams;                ///< On the grid.

  double mass = 0;
  Vec centre;
  Vec pivot;           ///< What it turns about: its axle, or else its centre.
  double inertia = 0;  ///< About that.
  double radius = 0;
  std::optional<int> axle;  ///< One of `cells`.
  bool is_pinned = false;   ///< It has a pin, or two axles.
  Traits traits = 0;
  bool roots = false;
  std::vector<ElementId> elements;
  /// Two cells have one place in its frame. Their order is then not kept as it moves.
  bool has_twins = false;

 private:
  [[nodiscard]] std::size_t word_of(Point own) const {
    return static_cast<std::size_t>(own.y - box.y) * words_ + (own.x - box.x) / kSegmentWidth;
  }
  void find_cells(const Strip& world, const Piece& piece);
  void weigh(const Strip& world);
  void find_faces(const Strip& world);
  void trace_outlines();
  void round_off();

  std::vector<Mask> bits_;
  int words_ = 0;
};

/// Row by row.
constexpr bool comes_before(Point a, Point b) { return a.y != b.y ? a.y < b.y : a.x < b.x; }

}  // namespace scree::detail::rigid
