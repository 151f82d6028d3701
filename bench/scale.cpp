// What must not grow with the size of the world or of the pack.
#include "bench/suite.h"

namespace scree::bench {
namespace {

constexpr Size kLargest{8192, 8192};

/// Elements of every movement and density, which react with each other and with the classic ones.
std::string crowded_pack(int count) {
  constexpr std::array kMovements{"none", "powder", "liquid", "gas"};
  constexpr std::array kPartners{"sand", "water", "wood", "empty", "fire"};
  const auto id = [&](int number) { return "extra_" + std::to_string(number % count); };
  std::string toml = "extends = 'standard'\n";
  for (int i = 0; i < count; ++i) {
    toml += "[elements." + id(i) + "]\nmovement = '" + kMovements[i % kMovements.size()] +
            "'\ndensity = " + std::to_string(1 + i * 37 % 400) + '\n';
  }
  for (int i = 0; i < count; ++i) {
    const std::string partner = i % 2 == 0 ? id(i + 1) : kPartners[i % kPartners.size()];
    toml += "[[reactions]]\nbetween = ['" + id(i) + "', '" + partner + "']\ninto = ['" + id(i + 2) +
            "', 'same']\nchance = 0.1\n";
  }
  return toml;
}

}  // namespace

Status measure_absent_elements(Suite& suite) {
  const Result<Pack> crowded = Pack::parse(crowded_pack(1000));
  if (!crowded) return crowded.error();
  suite.begin("standard with 1,000 absent elements, against without");
  for (const char* scene : {"mix", "forest-fire"}) {
    const Trial trial{scene, suite.standard};
    Result<World> without = set_up(trial);
    if (!without) return without.error();
    Result<World> with = set_up({scene, *crowded});
    if (!with) return with.error();
    const auto [without_ms, with_ms] =
        time_in_turns(*without, *with, trial.steps, [](World& world) { world.step(); });
    suite.report({scene,
                  with_ms / without_ms,
                  "x",
                  at_most(1.1),
                  {{"with", with_ms}, {"without", without_ms}}});
  }
  return Done{};
}

Status measure_stream(Suite& suite) {
  constexpr int kDrop = 1000;
  const Paint sand{*suite.classic.find("sand")};
  // The stream lands on the floor of each world, so both have the same work to do.
  const auto pour = [&](World& world) {
    world.fill({world.size().width / 2, world.size().height - kDrop, 4, 1}, sand);
    world.step();
  };
  Result<World> small = World::create(suite.classic, {.size = {1024, 1024}});
  if (!small) return small.error();
  Result<World> large = World::create(suite.classic, {.size = kLargest});
  if (!large) return large.error();
  for (World* world : {&*small, &*large}) {
    world->set_execution({.threads = 1});
    for (int i = 0; i < kDrop; ++i) pour(*world);
  }
  const auto [small_ms, large_ms] = time_in_turns(*small, *large, 3000, pour);
  suite.begin("classic, " + size_text(kLargest) + " against " + size_text(small->size()));
  suite.report({"one small stream of sand",
                large_ms / small_ms,
                "x",
                at_most(2),
                {{"large", large_ms}, {"small", small_ms}}});
  return Done{};
}

Status measure_memory(Suite& suite) {
  suite.begin("bytes a cell, " + size_text(kLargest));
  for (const bool everything : {false, true}) {
    Result<World> world = set_up({.scene = "mix",
                                  .pack = everything ? suite.standard : suite.classic,
                                  .size = kLargest,
                                  .solids = Solids::kStay});
    if (!world) return world.error();
    if (everything) {
      world->paint({0, 0}, {.element = *world->pack().find("stone"), .temperature = 500});
      world->set_tint({0, 0}, Color{255, 0, 0});
      world->paint({100, 100}, {*world->pack().find("explosion")});
    }
    world->step(10);
    const double bytes = static_cast<double>(world->memory()) / kLargest.width / kLargest.height;
    suite.report({everything ? "standard, with heat, wind, paint and flight" : "classic", bytes,
                  "B", at_most(everything ? 16 : 6)});
    if (!everything) continue;
    world->set_solids(Solids::kFall);
    world->step();
    suite.report({"solids that fall, beyond that",
                  static_cast<double>(world->memory()) / kLargest.width / kLargest.height - bytes,
                  "B", at_most(3)});
  }
  return Done{};
}

}  // namespace scree::bench
