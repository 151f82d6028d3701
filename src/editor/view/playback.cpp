#include "editor/view/playback.h"

#include <algorithm>

namespace scree::editor {

void Playback::advance(double seconds, const std::function<void()>& tick) {
  if (workspace_.paused) {
    thrift_.relax();
    const int due = pace_.due(seconds, 1);
    for (int taken = 0; taken < due; ++taken) tick();
    return pace_.skip(due);
  }

  const int due = pace_.due(seconds, kSpeedTable[speed].factor);
  const double start = options_.now();
  const double deadline = start + Pace::budget(seconds);
  int taken = 0;
  for (; taken < due && (taken == 0 || options_.now() < deadline); ++taken) {
    tick();
    workspace_.step();
  }
  pace_.took(taken, seconds);
  // Whoever asks for more than the usual speed is not owed all of it.
  thrift_.note({seconds, options_.now() - start, drawing_,
                taken < due / std::max(kSpeedTable[speed].factor, 1.0)});
  if (workspace_.world().at_rest()) thrift_.relax();
  workspace_.document().seconds_played += seconds;
}

void Playback::step_once() {
  // While rewound it walks along the timeline, which going on would cut short.
  if (timeline().rewound()) return seek_by(1);
  workspace_.paused = true;
  workspace_.step();
}

}  // namespace scree::editor
