// What a game does beside stepping, in steps of the reference on the same scene.
#include "bench/suite.h"
#include "scree/render.h"
#include "scree/save.h"

namespace scree::bench {
namespace {

Status report_in_reference_steps(Suite& suite, const Trial& trial, const std::string& name,
                                 double ms, std::optional<Target> target) {
  const Result<double> reference = suite.reference_ms(trial);
  if (!reference) return reference.error();
  suite.report({name, ms / *reference, "x", target, {{"time", ms}, {"reference", *reference}}});
  return Done{};
}

Status measure_frames(Suite& suite, const Trial& trial, Look look, std::optional<Target> target) {
  Result<World> world = set_up(trial);
  if (!world) return world.error();
  Renderer renderer;
  Image image;
  double ms = 0;
  for (int i = 0; i < trial.steps; ++i) {
    world->step();
    ms += milliseconds([&] { renderer.draw(*world, {.look = look}, image); }) / trial.steps;
  }
  const std::string name = trial.scene + (look == Look::kFlat ? ", flat" : ", with glow");
  return report_in_reference_steps(suite, trial, name, ms, target);
}

}  // namespace

Status measure_drawing(Suite& suite) {
  suite.begin("drawing a frame of 1920x1080, against a step of the reference");
  const Trial rain{"sand-rain", suite.standard};
  Status status = measure_frames(suite, rain, Look::kFlat, std::nullopt);
  if (status) status = measure_frames(suite, rain, Look::kNormal, at_most(1));
  if (status) status = measure_frames(suite, {"forest-fire", suite.standard}, Look::kNormal, {});
  return status;
}

Status measure_saving(Suite& suite) {
  suite.begin("a save of 1920x1080, against a step of the reference");
  const Trial trial{"mix", suite.standard};
  Result<World> world = set_up(trial);
  if (!world) return world.error();
  world->step(30);

  std::string bytes;
  const double save_ms = milliseconds([&] { bytes = save(*world); });
  std::optional<Result<Scene>> loaded;
  const double load_ms = milliseconds([&] { loaded.emplace(open_scene(bytes)); });
  if (!*loaded) return loaded->error();
  Status status = report_in_reference_steps(suite, trial, "mix, saving", save_ms, at_most(10));
  if (!status) return status;
  return report_in_reference_steps(suite, trial, "mix, loading", load_ms, at_most(10));
}

}  // namespace scree::bench
