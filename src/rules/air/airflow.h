// Steps the air, tile by tile, wherever it is not still.
#pragma once

#include <vector>

#include "rules/sweep.h"

namespace scree::detail {

/// The next step's values. Pressure needs no such copy.
struct NextAir {
  AirValue* wind_x;
  AirValue* wind_y;
  AirValue* lift;
};

class Airflow {
 public:
  /// False if memory has run out.
  [[nodiscard]] bool reserve(const Grid& grid);
  [[nodiscard]] std::size_t memory() const { return next_.bytes(); }

  void step(Grid& grid, const StepOptions& options);

 private:
  /// Returns how many tiles the runs hold.
  int plan(const Air& air, bool sleep);
  [[nodiscard]] NextAir next(const Air& air) const;

  Buffer next_;
  std::vector<Rect> runs_;  ///< Of tiles side by side, in nodes.
};

// The passes of a step, each over the whole air before the next begins.

/// Stops the wind at every face that matter blocks, and marks the others in `next` with all ones.
void close_faces(const Grid& grid, const Kernels& kernels, Rect nodes, NextAir next);
/// These two carry sound a stage further. Air rolls up into eddies only if sound is well ahead of
/// the wind, but a third stage would ring with the step.
void push_air(const Air& air, const Kernels& kernels, Rect nodes, NextAir next);
void squeeze_air(const Air& air, const Kernels& kernels, Rect nodes);
/// The wind carries itself and its lift along, and is driven by pressure and by that lift.
void accelerate_air(const Air& air, const Kernels& kernels, Rect nodes, NextAir next);
/// Pressure builds where the wind converges. Returns whether anything is left other than 0.
bool compress_air(const Air& air, const Kernels& kernels, Rect nodes, NextAir next);

}  // namespace scree::detail
