// How fast a pressed pointer is moving.
#pragma once

#include <vector>

#include "editor/view/camera.h"

namespace scree::editor {

/// A hand moves in jerks and is read at its own rate, so its speed is a mean over a few frames.
class Trail {
 public:
  explicit Trail(Spot start) : at_(start), start_(start) {}

  void move(Spot to) { at_ = to; }
  void end_frame(double seconds);
  /// In view pixels a second. It is 0 until a frame has ended, and soon after the pointer stops.
  [[nodiscard]] Spot velocity() const;

 private:
  struct Leg {
    Spot end;
    double seconds;
  };

  Spot at_;
  Spot start_;  ///< Of the first leg.
  std::vector<Leg> legs_;
  double seconds_ = 0;  ///< Of all the legs.
};

}  // namespace scree::editor
