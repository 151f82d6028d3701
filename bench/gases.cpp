// What sealed spaces and solutions cost, where there are some and where there are none.
#include "base/toml/document.h"
#include "bench/suite.h"
#include "pack/tables.h"

namespace scree::bench {
namespace {

Result<Pack> without_pressure_or_solutions(const Pack& pack) {
  detail::Node document = *pack.tables().document;
  document.remove("solutions");
  for (detail::Node& element : document.find("elements")->items) element.remove("expands");
  return Pack::parse(detail::write_toml(document));
}

Status measure_idle_rules(Suite& suite) {
  const Result<Pack> bare = without_pressure_or_solutions(suite.standard);
  if (!bare) return bare.error();
  for (const char* scene : {"sand-rain", "dam-break", "mix"}) {
    const Trial trial{.scene = scene, .pack = suite.standard};
    Result<World> with = set_up(trial);
    if (!with) return with.error();
    Result<World> without = set_up({.scene = scene, .pack = *bare});
    if (!without) return without.error();
    const auto [with_ms, without_ms] =
        time_in_turns(*with, *without, trial.steps, [](World& world) { world.step(); });
    suite.begin(heading("standard", trial) + ", against the same with no pressure or solutions");
    suite.report({scene,
                  with_ms / without_ms,
                  "x",
                  at_most(1.05),
                  {{"with", with_ms}, {"without", without_ms}}});
  }
  return Done{};
}

/// In stone, each is kept busy by a gas that mixes with its air. Under cups in a lake, each is
/// being squeezed by its depth, which sets all the lake flowing.
Status measure_bubbles(Suite& suite, std::optional<Liquids> lake) {
  const bool in_lake = lake.has_value();
  Result<World> world = empty_world(suite.standard, kYard);
  if (!world) return world.error();
  world->set_liquids(lake.value_or(Liquids::kFlowing));
  const auto paint = [&](const char* id) { return Paint{*suite.standard.find(id)}; };
  world->fill({0, 4, kYard.width, kYard.height}, paint(in_lake ? "water" : "stone"));
  for (int i = 0; i < 1000; ++i) {
    const Point corner{4 + i % 40 * 16, 8 + i / 40 * 14};
    if (in_lake) world->fill({corner.x - 1, corner.y - 1, 9, 8}, paint("wall"));
    world->fill({corner.x, corner.y, 7, 7}, {});
    if (!in_lake) world->fill({corner.x, corner.y, 2, 2}, paint("helium"));
  }
  const char* const place = !lake                     ? "stone"
                            : lake == Liquids::kQuick ? "a quick lake"
                                                      : "a flowing lake";
  return report_beside_dam(suite, std::string("1,000 bubbles in ") + place, 1, 300,
                           [&](int) { world->step(); });
}

/// The salt spreads along the whole of it all the while.
Status measure_estuary(Suite& suite) {
  Result<World> world = empty_world(suite.standard, kYard);
  if (!world) return world.error();
  world->fill({0, 200, kYard.width, 80}, {*suite.standard.find("water")});
  world->fill({0, 280, kYard.width, 80}, {*suite.standard.find("brine")});
  return report_beside_dam(suite, "a lake of water on brine", {}, 300, [&](int) { world->step(); });
}

}  // namespace

Status measure_gases(Suite& suite) {
  begin_yard(suite);
  Status status = measure_bubbles(suite, {});
  if (status) status = measure_bubbles(suite, Liquids::kQuick);
  if (status) status = measure_bubbles(suite, Liquids::kFlowing);
  if (status) status = measure_estuary(suite);
  return status ? measure_idle_rules(suite) : status;
}

}  // namespace scree::bench
