// The engine's steps beside the reference's.
#include "bench/suite.h"

namespace scree::bench {
namespace {

struct Goals {
  double moving;
  double burning;
  double raining = moving;
  double mixing = moving;

  [[nodiscard]] Target of(const std::string& scene) const {
    if (scene == "forest-fire") return at_least(burning);
    if (scene == "sand-rain") return at_least(raining);
    return at_least(scene == "mix" ? mixing : moving);
  }
};

/// A step of a sleeping world is too short for the clock, so many are timed together.
Status measure_asleep(Suite& suite, const Trial& trial) {
  constexpr int kSteps = 100'000;
  Result<World> world = set_up(trial);
  if (!world) return world.error();
  const Result<double> reference = suite.reference_ms(trial);
  if (!reference) return reference.error();
  for (int i = 0; i < trial.steps && !world->at_rest(); ++i) world->step();
  const int steps = world->at_rest() ? kSteps : trial.steps;
  const double ms = milliseconds([&] { world->step(steps); }) / steps;
  suite.report({trial.scene + ", once asleep",
                *reference / ms,
                "x",
                at_least(1000),
                {{"step", ms}, {"reference", *reference}}});
  return Done{};
}

Status measure_pack(Suite& suite, const std::string& name, const Pack& pack, Goals goals) {
  Trial trial{.scene = {}, .pack = pack};
  suite.begin(heading(name, trial));
  for (const char* scene : kCommonScenes) {
    trial.scene = scene;
    if (trial.scene == "settled") {
      if (Status status = measure_asleep(suite, trial); !status) return status;
    } else if (const auto timing = compare(suite, trial, goals.of(scene)); !timing) {
      return timing.error();
    }
  }
  const Result<World> world = set_up(trial);
  if (!world) return world.error();
  suite.report({"read and write every byte", time_memory_pass(*world), "ms"});
  return Done{};
}

}  // namespace

Status measure_beside_dam(Suite& suite, const Trial& trial, std::optional<Target> target) {
  const Result<Timing> engine = time_engine(trial);
  if (!engine) return engine.error();
  const Result<double> reference = suite.reference_ms({"dam-break", trial.pack, trial.size});
  if (!reference) return reference.error();
  suite.begin(heading("standard", trial) + ", against a step of the reference's dam-break");
  suite.report(
      {trial.scene,
       engine->mean_ms / *reference,
       "x",
       target,
       {{"step", engine->mean_ms}, {"worst", engine->worst_ms}, {"reference", *reference}}});
  return Done{};
}

Result<Timing> compare(Suite& suite, const Trial& trial, std::optional<Target> target) {
  Result<Timing> engine = time_engine(trial);
  if (!engine) return engine;
  const Reading worst{"worst", engine->worst_ms};
  const Result<double> reference = suite.reference_ms(trial);
  if (reference) {
    suite.report({trial.scene,
                  *reference / engine->mean_ms,
                  "x",
                  target,
                  {{"step", engine->mean_ms}, worst, {"reference", *reference}}});
  } else if (target) {
    return reference.error();
  } else {
    suite.report({trial.scene, engine->mean_ms, "ms", std::nullopt, {worst}});
  }
  return engine;
}

Status measure_classic(Suite& suite) {
  return measure_pack(suite, "classic", suite.classic,
                      {.moving = 20, .burning = 12, .raining = 25, .mixing = 25});
}

Status measure_standard(Suite& suite) {
  return measure_pack(suite, "standard", suite.standard, {.moving = 6, .burning = 3, .mixing = 8});
}

Status measure_busy_scenes(Suite& suite) {
  Status status = measure_beside_dam(suite, {"cauldron", suite.standard}, at_most(0.33));
  if (!status) return status;
  const Trial trial{.scene = "everything", .pack = suite.standard, .execution = {.threads = 2}};
  return measure_beside_dam(suite, trial, at_most(0.5));
}

Status measure_threads(Suite& suite) {
  constexpr Goals kGoals{.moving = 20, .burning = 12};
  Trial trial{
      .scene = {}, .pack = suite.classic, .size = {3840, 2160}, .execution = {.threads = 2}};
  suite.begin(heading("classic", trial));
  for (const char* scene : kCommonScenes) {
    trial.scene = scene;
    const Result<Timing> two = compare(suite, trial, kGoals.of(scene));
    if (!two) return two.error();
    if (trial.scene != "forest-fire") continue;

    const Result<Timing> one = time_engine({trial.scene, trial.pack, trial.size});
    if (!one) return one.error();
    suite.report({trial.scene + ", against 1 thread",
                  one->mean_ms / two->mean_ms,
                  "x",
                  at_least(1.6),
                  {{"step", two->mean_ms}, {"one_thread", one->mean_ms}}});
  }
  return Done{};
}

}  // namespace scree::bench
