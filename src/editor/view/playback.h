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
    if (!workspace_.is_mid_step()) drawing_ = options_.now() - start;
    return frame;
  }

  /// Each of these pauses the game.
  void step_once();
  void seek_by(int ticks) { workspace_.seek(timeline().position_after(ticks)); }
  [[nodiscard]] const Timeline& timeline() const { return workspace_.history().timeline(); }

  int speed = kNormalSpeed;  ///< A place in `kSpeedTable`.

 private:
  /// Goes on with a step for as long as a frame can spare. Returns whether it is over.
  bool work_on_step();

  Workspace& workspace_;
  const Options& options_;
  Pace pace_;
  Thrift thrift_;
  // The seconds that each has taken.
  double drawing_ = 0;
  double last_step_ = 0;
  double this_step_ = 0;
};

}  // namespace scree::editor
