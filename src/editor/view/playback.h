// Time: running, pausing and rewinding.
#pragma once

#include <functional>

#include "editor/documents/workspace.h"
#include "editor/view/pace.h"
#include "editor/view/thrift.h"

namespace scree::editor {

class Playback {
 public:
  Playback(Workspace& workspace, const Options& options)
      : workspace_(workspace), options_(options) {}

  /// Takes the steps that fall due in `seconds`, as far as the frame has time for them. Calls
  /// `tick` before each, and at the usual rate while paused.
  void advance(double seconds, const std::function<void()>& tick);
  [[nodiscard]] int steps_per_second() const { return pace_.steps_per_second(); }
  [[nodiscard]] Effects effects() const { return thrift_.effects(); }
  /// Calls `draw`, and notes how long that takes.
  template <typename Draw>
  const auto& timing(const Draw& draw) {
    const double start = options_.now();
    const auto& frame = draw();
    drawing_ = options_.now() - start;
    return frame;
  }

  /// Each of these pauses the game.
  void step_once();
  void seek_by(int ticks) { workspace_.seek(timeline().position_after(ticks)); }
  [[nodiscard]] const Timeline& timeline() const { return workspace_.history().timeline(); }

  int speed = kNormalSpeed;  ///< A place in `kSpeedTable`.

 private:
  Workspace& workspace_;
  const Options& options_;
  Pace pace_;
  Thrift thrift_;
  double drawing_ = 0;  ///< The seconds that the last frame took.
};

}  // namespace scree::editor
