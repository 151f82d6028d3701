// What creatures, and the rules that a pack draws, cost.
#include "bench/suite.h"

namespace scree::bench {
namespace {

/// Twenty shelves, each with a hundred of one kind. They find no food, and so look as far as they
/// can.
Status measure_creatures(Suite& suite) {
  constexpr std::array kKinds{"human", "rabbit", "bird", "ant", "beetle"};
  Result<World> world = empty_world(suite.standard, kYard);
  if (!world) return world.error();
  const auto paint = [&](const char* id) { return Paint{*suite.standard.find(id)}; };
  for (int shelf = 0; shelf < 20; ++shelf) {
    const int floor = 17 + 18 * shelf;
    world->fill({0, floor, kYard.width, 1}, paint("wall"));
    for (int x = 20; x < kYard.width - 20; x += 6)
      world->paint({x, floor - 1}, paint(kKinds[shelf % kKinds.size()]));
  }
  world->step(30);
  return report_beside_dam(suite, "2,000 hungry creatures", 1, 600, [&](int) { world->step(); });
}

/// From a soup that fills the world, which is at its busiest in these steps.
Status measure_game_of_life(Suite& suite) {
  const Result<Pack> pack = Pack::parse(R"(elements.life.rules = [
    { before = "@", after = ".", neighbours = [0, 1, 4, 5, 6, 7, 8] },
    { before = ".", after = "@", neighbours = 3 }])");
  if (!pack) return pack.error();
  Result<World> world = empty_world(*pack, kYard);
  if (!world) return world.error();
  world->fill({0, 0, kYard.width, kYard.height}, {.element = 1, .chance = 0.35});
  return report_beside_dam(suite, "a full Game of Life", 1, 300, [&](int) { world->step(); });
}

}  // namespace

Status measure_life(Suite& suite) {
  begin_yard(suite);
  const Status status = measure_creatures(suite);
  return status ? measure_game_of_life(suite) : status;
}

}  // namespace scree::bench
