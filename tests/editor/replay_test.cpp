#include <set>

#include "editor/monkey.h"
#include "io/operation_log.h"
#include "scree/save.h"

namespace scree::editor {
namespace {

/// What the monkey seldom brings off.
void use_the_rarer_tools(Player& player) {
  player.run("new_world", "48x30");
  player.run("tool_round");
  player.box("wood", {10, 10}, {20, 12});
  for (const char* tool : {"tool_pin", "tool_grab"}) {
    player.run(tool);
    player.click({10, 10});
  }
  player.run("select_all");
  player.run("flip_vertical");
  player.take("water");
  player.click({40, 25}, Button::kLeft, {.shift = true, .control = true});
}

TEST(Replay, AllThatAPlayerDoesIsInTheLogOfOperations) {
  std::vector<Operation> log;
  Player player({.pack = "extends = 'standard'",
                 .recorder = [&](const Operation& operation) { log.push_back(operation); }});
  World copy = value_of(open_scene(save(player.world()))).world;
  Monkey monkey(player, 1);
  std::set<std::size_t> kinds;
  for (int round = 0; round < 12; ++round) {
    if (round == 6) player.run("new_world", "48x30");
    if (round == 9) use_the_rarer_tools(player);
    for (int action = 0; action < 60; ++action) monkey.act();
    const std::string bytes = io::write_operations(std::exchange(log, {}));
    for (const Operation& operation : value_of(io::read_operations(bytes))) {
      ASSERT_TRUE(copy.apply(operation));
      kinds.insert(operation.index());
    }
    ASSERT_EQ(copy.hash(), player.world().hash()) << "in round " << round;
  }
  // Steps, fills, packs, restores, brushes, floods, pastes, pins, grabs, settlings and records.
  EXPECT_EQ(kinds.size(), 11) << testing::PrintToString(kinds);
}

}  // namespace
}  // namespace scree::editor
