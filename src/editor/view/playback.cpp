#include "editor/view/playback.h"

namespace scree::editor {

void Playback::advance(double seconds, const std::function<void()>& tick) {
  if (workspace_.paused) {
    const int due = pace_.due(seconds, 1);
    for (int taken = 0; taken < due; ++taken) tick();
    return pace_.skip(due);
  }

  const int due = pace_.due(seconds, kSpeedTable[speed].factor);
  const double deadline = options_.now() + Pace::budget(seconds);
  int taken = 0;
  for (; taken < due && (taken == 0 || options_.now() < deadline); ++taken) {
    tick();
    workspace_.step();
  }
  pace_.took(taken, seconds);
  workspace_.document().seconds_played += seconds;
}

void Playback::step_once() {
  // While rewound it walks along the timeline, which going on would cut short.
  if (timeline().rewound()) return seek_by(1);
  workspace_.paused = true;
  workspace_.step();
}

}  // namespace scree::editor
