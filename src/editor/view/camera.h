// Which cells the view shows, and where.
#pragma once

#include "editor/input/input.h"
#include "editor/ui/output.h"

namespace scree::editor {

/// A position in view pixels.
struct Spot {
  double x = 0;
  double y = 0;
};

class Camera {
 public:
  /// A fitted camera stays fitted, and any other keeps its middle. A new world size refits it.
  void resize(Size view, Insets insets);
  void show_world(Size world);

  void fit();
  void pan(double right, double down);
  /// These keep the cell under `about` where it is. None goes further out than `fit`.
  void zoom(double factor, Spot about);
  /// Moves in or out through the scales at which all cells are equally large.
  void zoom_by_stops(int stops, Spot about);
  /// Ends a pinch on a whole number of pixels a cell.
  void settle(Spot about);

  [[nodiscard]] bool fitted() const { return fitted_; }
  /// Pixels a cell.
  [[nodiscard]] double scale() const { return scale_; }
  /// The part of the view that no control covers, and its middle.
  [[nodiscard]] Rect free_area() const;
  [[nodiscard]] Spot middle() const;
  /// May lie outside the world.
  [[nodiscard]] Point cell_at(Spot spot) const;
  [[nodiscard]] Box box_of(Rect cells) const;
  [[nodiscard]] Box world_box() const { return box_of({0, 0, world_.width, world_.height}); }
  /// The cells in sight, thinned out where several share a pixel.
  [[nodiscard]] View view() const;

  double density = 1;  ///< Pixels a point.

 private:
  [[nodiscard]] double fitting_scale() const;
  void set_scale(double scale, Spot about);

  Size view_{1280, 720};
  Insets insets_{};
  Size world_{1, 1};
  double scale_ = 1;
  Spot origin_{};  ///< Where the world's top left corner is.
  bool fitted_ = true;
};

}  // namespace scree::editor
