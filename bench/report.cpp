#include "bench/report.h"

#include "bench/suite.h"

namespace scree::bench {

Status measure_targets(const Listener& listener) {
  // A new target is a function in this list.
  constexpr std::array kMeasurements{
      measure_classic, measure_standard,        measure_busy_scenes, measure_threads,
      measure_flow,    measure_solids,          measure_gases,       measure_apparatus,
      measure_life,    measure_absent_elements, measure_stream,      measure_memory,
      measure_drawing, measure_saving,          measure_history,     measure_instruments,
  };
  const Result<Pack> classic = Pack::load("classic");
  if (!classic) return classic.error();
  const Result<Pack> standard = Pack::load("standard");
  if (!standard) return standard.error();

  Suite suite(*classic, *standard, listener);
  for (const auto measure : kMeasurements) {
    if (Status status = measure(suite); !status) return status;
  }
  return Done{};
}

Status measure_selection(const Selection& selection, const Listener& listener) {
  const Result<Pack> classic = Pack::load("classic");
  if (!classic) return classic.error();
  const Overrides& overrides = selection.overrides;
  Trial trial{.scene = {}, .pack = overrides.pack.value_or(*classic)};
  trial.size = overrides.size.value_or(trial.size);
  trial.seed = overrides.seed.value_or(trial.seed);
  trial.liquids = overrides.liquids;
  trial.solids = overrides.solids;
  trial.steps = selection.steps.value_or(trial.steps);
  trial.execution = selection.execution;
  trial.execution.threads = std::max(selection.execution.threads, 1);

  std::vector<std::string> scenes = selection.scenes;
  if (scenes.empty()) scenes.assign(kCommonScenes.begin(), kCommonScenes.end());
  Suite suite(*classic, trial.pack, listener);
  suite.begin(heading(selection.pack_name, trial));
  for (const std::string& scene : scenes) {
    trial.scene = scene;
    if (const auto timing = compare(suite, trial, std::nullopt); !timing) return timing.error();
  }
  return Done{};
}

}  // namespace scree::bench
