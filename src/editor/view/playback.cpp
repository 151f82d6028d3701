#include "editor/view/playback.h"

#include "editor/session.h"

namespace scree::editor {

void play(Session& session, double seconds) {
  Pace& pace = session.pace;
  if (session.paused) {
    // A spray or a blowtorch still works at its usual rate.
    const int due = pace.due(seconds, 1);
    for (int tick = 0; tick < due; ++tick) keep_pouring(session);
    return pace.skip(due);
  }

  const int due = pace.due(seconds, kSpeedTable[session.speed].factor);
  const double deadline = session.now() + Pace::budget(seconds);
  if (due > 0 && session.history.timeline().rewound()) session.note_work();
  int taken = 0;
  while (taken < due && (taken == 0 || session.now() < deadline)) {
    keep_pouring(session);
    session.history.step(session.world);
    ++taken;
  }
  pace.took(taken, seconds);
  session.document.seconds_played += seconds;
}

void step_once(Session& session) {
  // While rewound it walks along the timeline, which going on would cut short.
  if (session.history.timeline().rewound()) return seek_by(session, 1);
  session.paused = true;
  session.history.step(session.world);
}

void seek_to(Session& session, int position) {
  cancel_drag(session);
  session.paused = true;
  session.arrive(session.history.seek(position, session.world, session.document.serial));
}

void seek_by(Session& session, int ticks) {
  seek_to(session, session.history.timeline().position() + ticks);
}

}  // namespace scree::editor
