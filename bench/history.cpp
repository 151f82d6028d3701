// What undo and rewind add to a frame, which is a step and its picture.
#include "history/history.h"
#include "editor/tools/shapes.h"

#include <algorithm>

#include "bench/suite.h"
#include "editor/editor.h"

namespace scree::bench {
namespace {

/// The player holds a brush down throughout, and starts a new stroke this often.
constexpr int kStepsInStroke = 60;

struct Game {
  World world;
  Renderer renderer{};
  Image image{};
  Timing timing{};

  template <typename Play>
  void time_frame(const Trial& trial, Play play) {
    const double ms = milliseconds([&] {
      play();
      renderer.draw(world, {}, image);
    });
    timing = {timing.mean_ms + ms / trial.steps, std::max(timing.worst_ms, ms)};
  }
};

// Two equal worlds take turns, so that whatever else the machine is doing slows both alike.
Status measure_history_on(Suite& suite, const Trial& trial) {
  Result<World> first = set_up(trial);
  Result<World> second = set_up(trial);
  if (!first || !second) return first ? second.error() : first.error();
  Game without{*std::move(first)};
  Game with{*std::move(second)};
  History history(editor::Options{}.history_bytes);

  const Point brush{trial.size.width / 2, 10};
  const op::Brush pour{editor::stroke(brush, brush, editor::Outline::kRound, 9), {.element = 1}};
  for (int step = 0; step < trial.steps; ++step) {
    without.time_frame(trial, [&] {
      static_cast<void>(without.world.apply(pour));
      without.world.step();
    });
    with.time_frame(trial, [&] {
      if (step % kStepsInStroke == kStepsInStroke / 4) history.begin(with.world);
      static_cast<void>(history.apply(pour, with.world));
      history.step(with.world);
    });
  }
  suite.report({trial.scene + ", " + size_text(trial.size),
                (with.timing.mean_ms / without.timing.mean_ms - 1) * 100,
                "%",
                at_most(25),
                {{"with", with.timing.mean_ms},
                 {"without", without.timing.mean_ms},
                 {"worst", with.timing.worst_ms}}});
  return Done{};
}

}  // namespace

Status measure_history(Suite& suite) {
  suite.begin("what keeping history adds to a frame, while painting");
  Status status = measure_history_on(suite, {"forest-fire", suite.standard, {320, 180}});
  for (const char* scene : {"sand-rain", "forest-fire"}) {
    if (status) status = measure_history_on(suite, {scene, suite.standard});
  }
  return status;
}

}  // namespace scree::bench
