// The benchmark's module: the engine and the reference, compiled as the site compiles the engine.

#include "bench/bench.h"
#include "exchange.h"

namespace scree::web {

/// Answers with the times of a step, or with the reason why there are none.
SCREE_EXPORT(race) Answer scree_race(Text scene, Text pack_name, int width, int height) {
  const std::string name = take(scene);
  const Result<Pack> pack = Pack::load(take(pack_name));
  if (!pack) return refusal(pack.error());
  const bench::Trial trial{.scene = name, .pack = *pack, .size = {width, height}};
  const Result<bench::Timing> engine = bench::time_engine(trial);
  if (!engine) return refusal(engine.error());
  const Result<bench::Timing> reference = bench::time_reference(trial);
  if (!reference) return refusal(reference.error());
  return answer(JsonGroup::object()
                    .add("step", engine->mean_ms)
                    .add("worst", engine->worst_ms)
                    .add("reference", reference->mean_ms)
                    .done());
}

/// Answers with the times of drawing a frame of a scene, and of a step of the reference's
/// dam-break.
SCREE_EXPORT(raceDrawing) Answer scree_race_drawing(Text scene, int width, int height) {
  const Result<Pack> pack = Pack::load("standard");
  if (!pack) return refusal(pack.error());
  bench::Trial trial{.scene = take(scene), .pack = *pack, .size = {width, height}};
  const Result<double> drawing = bench::time_drawing(trial, {});
  if (!drawing) return refusal(drawing.error());
  trial.scene = "dam-break";
  const Result<bench::Timing> reference = bench::time_reference(trial);
  if (!reference) return refusal(reference.error());
  return answer(
      JsonGroup::object().add("step", *drawing).add("reference", reference->mean_ms).done());
}

}  // namespace scree::web
