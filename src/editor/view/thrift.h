// Gives up effects on a device that is too slow for them, so that it need not give up steps.
#pragma once

#include "scree/render.h"

namespace scree::editor {

/// In seconds.
struct FrameCost {
  double length = 0;
  double stepping = 0;
  double drawing = 0;
  bool behind = false;  ///< Steps were due that there was no time for.
};

class Thrift {
 public:
  [[nodiscard]] Effects effects() const { return static_cast<Effects>(level_); }
  void note(const FrameCost& frame);
  /// A picture that stands still can have them all.
  void relax();

 private:
  int level_ = 0;
  double strain_ = 0;
  double ease_ = 0;
  /// How long frames must be easy before an effect is tried again. It grows with each failure.
  double patience_ = 1;
};

}  // namespace scree::editor
