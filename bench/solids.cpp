// What solids that fall cost.
#include <cmath>

#include "bench/suite.h"

namespace scree::bench {
namespace {

/// They are thrown every way, and are timed until they have all but piled up.
Status measure_many_pieces(Suite& suite) {
  Result<World> world = empty_world(suite.standard, kYard);
  if (!world) return world.error();
  const ElementId steel = *suite.standard.find("steel");
  for (int i = 0; i < 200; ++i) {
    world->fill({6 + i % 20 * 32, 4 + i / 20 * 30, 20, 20},
                {.element = steel, .velocity = {i * 7 % 5 - 2.0, i * 5 % 7 - 4.0}, .loose = true});
  }
  return report_beside_dam(suite, "200 pieces of 400 cells", 1.5, 120, [&](int) { world->step(); });
}

/// It is turned on an axle, so that every cell moves in every step.
Status measure_great_piece(Suite& suite) {
  Result<World> world = empty_world(suite.standard, kYard);
  if (!world) return world.error();
  world->fill({195, 80, 250, 200}, {*suite.standard.find("steel")});
  const Point axle{320, 180};
  world->set_pin(axle, Pin::kAxle);
  world->grab({axle.x + 100, axle.y});
  return report_beside_dam(suite, "one piece of 50,000 cells", 1.5, 300, [&](int step) {
    world->pull({axle.x + static_cast<int>(100 * std::cos(step * 0.02)),
                 axle.y + static_cast<int>(100 * std::sin(step * 0.02))});
    world->step();
  });
}

Status measure_search_in_fire(Suite& suite) {
  const Trial trial{.scene = "forest-fire", .pack = suite.standard};
  Result<World> falls = set_up(trial);
  if (!falls) return falls.error();
  Result<World> stays = set_up({.scene = trial.scene, .pack = trial.pack, .solids = Solids::kStay});
  if (!stays) return stays.error();
  const auto [fall_ms, stay_ms] =
      time_in_turns(*falls, *stays, trial.steps, [](World& world) { world.step(); });
  suite.begin(heading("standard", trial) + ", solids that fall against solids that stay");
  suite.report(
      {trial.scene, fall_ms / stay_ms, "x", at_most(1.2), {{"fall", fall_ms}, {"stay", stay_ms}}});
  return Done{};
}

/// A peak of stone, held only by the floor.
Result<World> mountain(const Pack& pack, Size size) {
  Result<World> world = empty_world(pack, size);
  if (!world) return world;
  const Paint stone{*pack.find("stone")};
  for (int y = 10; y < size.height; ++y) {
    const int half = y * size.width / size.height / 2 - 2;
    world->fill({size.width / 2 - half, y, 2 * half, 1}, stone);
  }
  world->step(10);
  return world;
}

/// A shaft is sunk from the summit, a cell in each step.
Status measure_digging(Suite& suite) {
  Result<World> small = mountain(suite.standard, {480, 270});
  if (!small) return small.error();
  Result<World> large = mountain(suite.standard, {3840, 2160});
  if (!large) return large.error();
  const auto [small_ms, large_ms] = time_in_turns(*small, *large, 250, [](World& world) {
    world.paint({world.size().width / 2, static_cast<int>(world.steps())}, {});
    world.step();
  });
  suite.begin("standard, " + size_text(large->size()) + " against " + size_text(small->size()));
  suite.report({"digging into a mountain",
                large_ms / small_ms,
                "x",
                at_most(3),
                {{"large", large_ms}, {"small", small_ms}}});
  return Done{};
}

}  // namespace

Status measure_solids(Suite& suite) {
  begin_yard(suite);
  Status status = measure_many_pieces(suite);
  if (status) status = measure_great_piece(suite);
  if (status) status = measure_search_in_fire(suite);
  return status ? measure_digging(suite) : status;
}

}  // namespace scree::bench
