// What creatures cost.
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

}  // namespace

Status measure_life(Suite& suite) {
  begin_yard(suite);
  return measure_creatures(suite);
}

}  // namespace scree::bench
