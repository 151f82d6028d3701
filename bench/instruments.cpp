// What ten instruments add to a frame of the game, with their graphs showing.
#include "bench/suite.h"
#include "editor/editor.h"

namespace scree::bench {
namespace {

constexpr Size kWindow{1280, 720};

void put_up_ten(editor::Editor& game) {
  const Size size = game.world().size();
  int place = 0;
  for (const std::string kind : {"probe", "probe", "probe", "probe", "region", "region",
                                 "flow_meter", "flow_meter", "ruler", "stopwatch"}) {
    game.run("tool_round");
    game.run("lab", "add:" + kind + "\n");
    const Point from{size.width * ++place / 14, size.height / 2};
    const Point to =
        kind == "probe" ? from : Point{from.x + size.width / 5, from.y + size.height / 5};
    for (const auto& [action, cell] : {std::pair{editor::PointerAction::kDown, from},
                                       {editor::PointerAction::kMove, to},
                                       {editor::PointerAction::kUp, to}}) {
      const Point at = game.view_position(cell);
      game.pointer({action, 1.0 * at.x, 1.0 * at.y});
    }
  }
}

Status measure_instruments_on(Suite& suite, const Trial& trial) {
  std::vector<std::unique_ptr<editor::Editor>> games;
  for (int i = 0; i < 2; ++i) {
    Result<World> world = set_up(trial);
    if (!world) return world.error();
    games.push_back(std::make_unique<editor::Editor>(editor::Options{.execution = trial.execution},
                                                     editor::Opening{{*std::move(world)}}));
    games.back()->resize(kWindow);
  }
  editor::Editor& with = *games[1];
  put_up_ten(with);
  std::array<double, 2> ms{};
  std::uint32_t shown = 0;
  for (int step = 0; step < trial.steps; ++step) {
    for (int i = 0; i < 2; ++i) {
      ms[i] += milliseconds([&] {
        games[i]->advance(1.0 / kStepsPerSecond);
        games[i]->frame();
        if (i == 1 && std::exchange(shown, with.lists_revision()) != shown)
          static_cast<void>(with.form(editor::FormId::kLab));
      });
    }
  }
  suite.report({trial.scene + ", " + size_text(trial.size),
                (ms[1] / ms[0] - 1) * 100,
                "%",
                at_most(5),
                {{"with", ms[1] / trial.steps}, {"without", ms[0] / trial.steps}}});
  return Done{};
}

}  // namespace

Status measure_instruments(Suite& suite) {
  suite.begin("what ten instruments and their graphs add to a frame");
  const Status status = measure_instruments_on(suite, {"forest-fire", suite.standard, {320, 180}});
  return status ? measure_instruments_on(suite, {"dam-break", suite.standard, kYard}) : status;
}

}  // namespace scree::bench
