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

Status measure_frames(Suite& suite, const Trial& trial, const View& view, const std::string& how,
                      std::optional<Target> target) {
  const Result<double> ms = time_drawing(trial, view);
  if (!ms) return ms.error();
  return report_in_reference_steps(suite, {"sand-rain", suite.standard}, trial.scene + ", " + how,
                                   *ms, target);
}

struct RoundTrip {
  double save_ms = 0;
  double load_ms = 0;
};

Result<RoundTrip> time_round_trip(const Trial& trial) {
  Result<World> world = set_up(trial);
  if (!world) return world.error();
  world->step(30);

  std::string bytes;
  const double save_ms = milliseconds([&] { bytes = save(*world); });
  std::optional<Result<Scene>> loaded;
  const double load_ms = milliseconds([&] { loaded.emplace(open_scene(bytes)); });
  if (!*loaded) return loaded->error();
  return RoundTrip{save_ms, load_ms};
}

Status measure_growth_of_saves(Suite& suite) {
  constexpr Size kSmall{960, 540};
  constexpr int kTimes = 4;
  const Size large_size{kTimes * kSmall.width, kTimes * kSmall.height};
  const Result<RoundTrip> small = time_round_trip({"mix", suite.standard, kSmall});
  if (!small) return small.error();
  const Result<RoundTrip> large = time_round_trip({"mix", suite.standard, large_size});
  if (!large) return large.error();
  const double small_ms = small->save_ms + small->load_ms;
  const double large_ms = large->save_ms + large->load_ms;
  suite.begin("saving and loading a cell, " + size_text(large_size) + " against " +
              size_text(kSmall));
  suite.report({"mix",
                large_ms / small_ms / (kTimes * kTimes),
                "x",
                at_most(1.5),
                {{"large", large_ms}, {"small", small_ms}}});
  return Done{};
}

}  // namespace

Status measure_drawing(Suite& suite) {
  suite.begin("drawing a frame of 1920x1080, against a step of the reference's sand-rain");
  const Trial rain{"sand-rain", suite.standard};
  const Trial fire{"forest-fire", suite.standard};
  Status status = measure_frames(suite, rain, {.look = Look::kFlat}, "flat", {});
  if (status) status = measure_frames(suite, rain, {}, "all effects", at_most(1));
  if (status) status = measure_frames(suite, fire, {}, "all effects", at_most(0.5));
  if (status) status = measure_frames(suite, fire, {.effects = Effects::kSome}, "some", {});
  if (status) status = measure_frames(suite, fire, {.effects = Effects::kNone}, "none", {});
  return status;
}

Status measure_saving(Suite& suite) {
  suite.begin("a save of 1920x1080, against a step of the reference");
  const Trial trial{"mix", suite.standard};
  const Result<RoundTrip> trip = time_round_trip(trial);
  if (!trip) return trip.error();
  Status status =
      report_in_reference_steps(suite, trial, "mix, saving", trip->save_ms, at_most(10));
  if (status)
    status = report_in_reference_steps(suite, trial, "mix, loading", trip->load_ms, at_most(10));
  return status ? measure_growth_of_saves(suite) : status;
}

}  // namespace scree::bench
