// What rays, real circuits and a chain reaction cost.
#include "bench/suite.h"

namespace scree::bench {
namespace {

Result<World> workbench(const Suite& suite) {
  Result<World> world = empty_world(suite.standard, kYard);
  if (world) world->set_solids(Solids::kStay);
  return world;
}

/// Two walls of lamps face each other, and their light is 105 steps on its way.
Status measure_rays(Suite& suite) {
  Result<World> world = workbench(suite);
  if (!world) return world.error();
  const Paint lamp{*suite.standard.find("white_lamp")};
  world->fill({0, 0, kYard.width, kYard.height}, {*suite.standard.find("insulator")});
  world->fill({2, 0, kYard.width - 4, kYard.height}, {});
  world->fill({2, 0, 1, kYard.height}, lamp);
  for (int y = 0; y < 120; ++y) {
    world->paint({kYard.width - 4, y}, lamp);
    world->set_setting({kYard.width - 4, y}, 190);
  }
  world->step(110);
  return report_beside_dam(suite, std::to_string(world->rays().light) + " rays in flight", 1, 300,
                           [&](int) { world->step(); });
}

/// A circuit of this size is solved in every third step, if a cell of it has changed meanwhile. All
/// three are counted as that one solve.
Status measure_circuit(Suite& suite, bool is_plate) {
  Result<World> world = workbench(suite);
  if (!world) return world.error();
  const auto paint = [&](const char* id) { return Paint{*suite.standard.find(id)}; };
  const Rect area = is_plate ? Rect{10, 10, 141, 141} : Rect{10, 10, 572, 200};
  for (int y = 0; y < area.height; y += is_plate ? 5 : 30)
    world->fill({area.x, area.y + y, area.width, 5}, paint("resistor"));
  world->fill({area.x - 1, area.y, 1, area.height}, paint("terminal_plus"));
  world->fill({area.right(), area.y, 1, area.height}, paint("terminal_minus"));
  return report_beside_dam(
      suite, is_plate ? "solving a plate of 20,000 cells" : "solving wires of 20,000 cells", 1, 60,
      [&](int turn) {
        world->paint({20, 12}, paint(turn % 2 == 0 ? "graphite" : "resistor"));
        world->step(3);
      });
}

Status measure_runaway(Suite& suite) {
  std::array<double, 2> worst{};
  for (const int which : {0, 1}) {
    Result<World> world = empty_world(suite.standard, kYard);
    if (!world) return world.error();
    world->fill({0, 0, kYard.width, kYard.height},
                {*suite.standard.find(which == 0 ? "uranium" : "tnt")});
    world->step();
    world->fill({320, 180, 4, 4}, {*suite.standard.find(which == 0 ? "neutron" : "explosion")});
    for (int step = 0; step < 300; ++step)
      worst[which] = std::max(worst[which], milliseconds([&] { world->step(); }));
  }
  suite.begin("the worst step of a world full of uranium at 640x360, against one full of TNT");
  suite.report({"runaway",
                worst[0] / worst[1],
                "x",
                at_most(1),
                {{"uranium", worst[0]}, {"tnt", worst[1]}}});
  return Done{};
}

}  // namespace

Status measure_apparatus(Suite& suite) {
  begin_yard(suite);
  Status status = measure_rays(suite);
  if (status) status = measure_circuit(suite, false);
  if (status) status = measure_circuit(suite, true);
  return status ? measure_runaway(suite) : status;
}

}  // namespace scree::bench
