#include "editor/view/playback.h"

#include <algorithm>
#include <utility>

namespace scree::editor {
namespace {

/// In seconds. A step that takes longer than the first is spread over frames, so much to each.
constexpr double kLongestWholeStep = 0.025;
constexpr double kPartOfStep = 0.008;
/// A smaller world is never that slow, and is spared the looks at the clock.
constexpr int kLeastCellsToSpread = 10'000;

}  // namespace

bool Playback::work_on_step() {
  const double start = options_.now();
  const double most =
      std::max(last_step_, this_step_) > kLongestWholeStep ? kPartOfStep : kLongestWholeStep;
  const auto [width, height] = workspace_.world().size();
  double spent = 0;
  double part = 0;
  // The next part is taken to be as long as the last.
  do {
    workspace_.step_a_little();
    if (width * height < kLeastCellsToSpread) workspace_.finish_step();
    part = options_.now() - start - spent;
    spent += part;
  } while (workspace_.is_mid_step() && spent + part < most);
  this_step_ += spent;
  if (!workspace_.is_mid_step()) last_step_ = std::exchange(this_step_, 0);
  return !workspace_.is_mid_step();
}

void Playback::advance(double seconds, const std::function<void()>& tick) {
  if (workspace_.paused) {
    thrift_.relax();
    if (workspace_.is_mid_step()) return static_cast<void>(work_on_step());
    const int due = pace_.due(seconds, 1);
    for (int taken = 0; taken < due; ++taken) tick();
    return pace_.skip(due);
  }

  const int due = pace_.due(seconds, kSpeedTable[speed].factor);
  const double start = options_.now();
  const double deadline = start + Pace::budget(seconds);
  int taken = 0;
  if (workspace_.is_mid_step()) {
    taken = work_on_step() ? 1 : 0;
  } else if (due > 0) {
    this_step_ = 0;
    tick();
    taken = work_on_step() ? 1 : 0;
    // Only a frame's first step may be left unfinished, so that what is drawn is whole.
    for (; taken > 0 && taken < due && options_.now() + last_step_ < deadline; ++taken) {
      tick();
      workspace_.step();
    }
  }
  pace_.took(taken, seconds);
  workspace_.document().seconds_played += seconds;
  if (workspace_.is_mid_step()) return;
  // Whoever asks for more than the usual speed is not owed all of it.
  thrift_.note({seconds, options_.now() - start, drawing_,
                taken < due / std::max(kSpeedTable[speed].factor, 1.0)});
  if (workspace_.world().at_rest()) thrift_.relax();
}

void Playback::step_once() {
  // While rewound it walks along the timeline, which going on would cut short.
  if (timeline().rewound()) return seek_by(1);
  workspace_.paused = true;
  workspace_.step();
}

}  // namespace scree::editor
