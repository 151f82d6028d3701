// What faces a way turns with a selection, and a copy remembers what its original did.
#include "editor/player.h"
#include "grid/grid.h"
#include "io/operation_log.h"
#include "scree/save.h"

namespace scree::editor {
namespace {

constexpr int kRoomSide = 200;
constexpr Point kCentre{100, 100};

/// Opens a scene in a square world, paused, and turns all of it through the editor's commands.
class Turner : public Player {
 public:
  explicit Turner(const std::string& scene, World::Recorder recorder = {})
      : Player({.recorder = std::move(recorder)}) {
    const Overrides square{.size = Size{kRoomSide, kRoomSide}};
    Scene opened =
        value_of(scene == "half-adder" ? built_in_scene(scene, square) : open_scene(scene, square));
    opened.caption.paused = true;
    editor.open(save(opened.world, opened.caption), "room.scree");
  }

  /// Orientations 4 to 7 start with a flip.
  void orient(int orientation) {
    if (orientation >= 4) turn("flip_horizontal");
    for (int quarter = 0; quarter < orientation % 4; ++quarter) turn("rotate");
  }
  void turn(const std::string& command) {
    run("select_all");
    run(command);
    if (command == "rotate") run("put_down");
    turns_.push_back(command);
  }
  /// Where a cell of the scene now lies.
  [[nodiscard]] Point moved(Point cell) const {
    constexpr int kLast = kRoomSide - 1;
    for (const std::string& command : turns_) {
      cell = command == "rotate"            ? Point{kLast - cell.y, cell.x}
             : command == "flip_horizontal" ? Point{kLast - cell.x, cell.y}
                                            : Point{cell.x, kLast - cell.y};
    }
    return cell;
  }
  [[nodiscard]] Point way(Point direction) const {
    const Point from = moved({});
    const Point to = moved(direction);
    return {to.x - from.x, to.y - from.y};
  }
  void steps(int count) {
    for (; count > 0; --count) run("step");
  }
  void flip_switch(Point cell) {
    run("tool_round");
    click(moved(cell));
  }

 private:
  Lines turns_;
};

void expect_it_adds(Turner& player) {
  constexpr Point kA{26, 18};
  constexpr Point kB{26, 90};
  for (const Point flipped : {kA, kB, kA, kB}) {
    player.flip_switch(flipped);
    player.steps(30);
    const bool a = player.at(player.moved(kA)) == "switch_on";
    const bool b = player.at(player.moved(kB)) == "switch_on";
    ASSERT_EQ(a != b, flipped == kA);
    EXPECT_EQ(player.at(player.moved({169, 54})), a != b ? "lamp_on" : "lamp") << a << b;
    EXPECT_EQ(player.at(player.moved({101, 54})), a && b ? "lamp_on" : "lamp") << a << b;
  }
}

/// How far the farthest cell of an element lies from the centre, along a direction.
int reach_of(const World& world, std::string_view id, Point way) {
  int farthest = -kRoomSide;
  for (int y = 0; y < kRoomSide; ++y) {
    for (int x = 0; x < kRoomSide; ++x) {
      if (world.element_at({x, y}) != world.pack().find(id)) continue;
      farthest = std::max(farthest, (x - kCentre.x) * way.x + (y - kCentre.y) * way.y);
    }
  }
  return farthest;
}

std::string with_fill(std::string_view id, std::string_view rect, const std::string& scene = "") {
  return scene + "[[fill]]\nelement = '" + std::string(id) + "'\nrect = " + std::string(rect) +
         "\n";
}

class EachOrientation : public testing::TestWithParam<int> {};
INSTANTIATE_TEST_SUITE_P(Turning, EachOrientation, testing::Range(0, 8));

TEST_P(EachOrientation, TheHalfAdderAdds) {
  Turner player("half-adder");
  player.steps(30);
  player.orient(GetParam());
  expect_it_adds(player);
}

TEST_P(EachOrientation, AFanThatIsSwitchedOnLaterBlowsTheTurnedWay) {
  const std::string pack = R"(
    [pack]
    extends = "standard"
    elements.idle = { color = "#444", toggles_into = "armed" }
    elements.armed = { color = "#888", conducts_current = true, when_powered = "slanted" }
    elements.slanted = { color = "#ccc", conducts_current = true, blows = [2, -1] }
  )";
  Turner player(
      with_fill("battery", "[87, 88, 1, 1]", with_fill("idle", "[88, 88, 24, 24]", pack)));
  player.orient(GetParam());
  player.flip_switch({90, 90});
  player.steps(10);
  ASSERT_EQ(player.count("slanted"), 24 * 24);
  const Wind wind = player.world().wind_at(kCentre);
  const auto along = [&](Point way) { return wind.x * way.x + wind.y * way.y; };
  EXPECT_GT(along(player.way({0, -1})), 0.1);
  EXPECT_GT(along(player.way({1, 0})), along(player.way({0, -1})));
}

TEST_P(EachOrientation, ShootsRocketsAndSpoutsGoTheTurnedWay) {
  const std::string pack = R"(
    [pack.elements]
    stem = { color = "#080" }
    tip = { color = "#0f0", leaves = "stem", travels = { through = "empty", toward = "up", wander = 0.3, branching = 0.2, distance = [30, 30] } }
    fuse = { color = "#800", lifetime = [2, 2], decays_into = "dart" }
    dart = { color = "#f00", movement = "powder", thrust = 7 }
    foam = { color = "#fff" }
    spout = { color = "#00f", emits = "foam", emit_chance = 1 }
  )";
  const auto after = [&](std::string_view id, int steps, std::string_view seen, Point way) {
    Turner player(with_fill(id, "[99, 99, 2, 2]", pack));
    player.orient(GetParam());
    player.steps(steps);
    return reach_of(player.world(), seen, player.way(way));
  };
  EXPECT_GT(after("tip", 40, "stem", {0, -1}), 20);
  EXPECT_LT(after("tip", 40, "stem", {0, 1}), 3);
  EXPECT_GT(after("fuse", 10, "dart", {0, -1}), 30);
  EXPECT_GT(after("spout", 3, "foam", {0, -1}), 0);
  EXPECT_LT(after("spout", 3, "foam", {0, 1}), 0);
}

TEST(Turning, AnyTwoTurnsMakeOne) {
  using detail::faced;
  for (detail::Facing first = 0; first < detail::kFacings; ++first) {
    for (detail::Facing second = 0; second < detail::kFacings; ++second) {
      EXPECT_EQ(faced({2, 1}, detail::combined(first, second)),
                faced(faced({2, 1}, first), second));
      EXPECT_EQ(detail::kHeadings[detail::faced_heading(second, first)],
                faced(detail::kHeadings[second], first));
    }
  }
}

TEST(Turning, GatesThatTouchAndFaceApartAreTwo) {
  Turner player(
      with_fill("battery", "[9, 10, 1, 1]",
                with_fill("lamp", "[14, 10, 1, 1]", with_fill("diode", "[10, 10, 4, 1]"))));
  player.steps(10);
  ASSERT_EQ(player.count("lamp_on"), 1);
  player.run("tool_select");
  player.drag({10, 10}, {11, 10});
  player.run("flip_horizontal");
  player.steps(10);
  EXPECT_EQ(player.count("lamp_on"), 0);
}

TEST(Turning, LastsThroughUndoASaveAnotherPackAndTheLog) {
  std::vector<Operation> log;
  Turner player("half-adder", [&](const Operation& operation) { log.push_back(operation); });
  player.turn("rotate");
  const std::uint64_t before = player.world().hash();
  player.turn("flip_vertical");
  const std::uint64_t after = player.world().hash();
  player.run("undo");
  EXPECT_EQ(player.world().hash(), before);
  player.run("redo");
  EXPECT_EQ(player.world().hash(), after);
  expect_it_adds(player);

  World replayed = value_of(World::create(player.world().pack()));
  for (const Operation& operation : value_of(io::read_operations(io::write_operations(log), 1000)))
    value_of(replayed.apply(operation));
  EXPECT_EQ(replayed.hash(), player.world().hash());

  ASSERT_TRUE(player.editor.open(save(player.world(), {.paused = true}), "turned.scree"));
  ASSERT_TRUE(player.editor.open("extends = 'standard'\nelements.mine.color = '#123'", "p.toml"));
  expect_it_adds(player);
}

TEST(Turning, CostsNothingWhereNothingFaces) {
  Turner player(with_fill("wood", "[10, 10, 30, 5]", with_fill("sand", "[10, 5, 30, 5]")));
  player.orient(5);
  EXPECT_EQ(player.world().grid().row(detail::Plane::kFacing, 0), nullptr);
}

TEST(Turning, AFileCannotGiveAnImpossibleFacing) {
  World world =
      value_of(open_scene(with_fill("diode", "[0, 0, 1, 1]", with_fill("wood", "[1, 0, 1, 1]"))))
          .world;
  ASSERT_TRUE(world.grid().use(detail::Plane::kFacing));
  std::fill_n(world.grid().raw_row(detail::Plane::kFacing, 0), 3, std::byte{200});
  const World read = value_of(open_scene(save(world))).world;
  EXPECT_EQ(read.grid().facing({0, 0}), 7);
  EXPECT_EQ(read.grid().facing({1, 0}), 0);
  EXPECT_EQ(read.grid().facing({2, 0}), 0);
}

void paste_into(Player& player, const std::string& scene) {
  ASSERT_TRUE(player.editor.open(scene, "other.toml"));
  player.run("paste");
  player.click({50, 50});
}

TEST(Pasting, AClonerGoesOnCopyingInAnyPackThatHasItsElement) {
  Turner player(with_fill("sand", "[10, 9, 2, 1]", with_fill("cloner", "[10, 10, 2, 2]")));
  player.steps(5);
  player.run("tool_select");
  player.drag({10, 10}, {11, 11});
  player.run("copy");
  const std::string pack =
      "[pack.elements]\ncloner = { color = '#ff0', copies = 1 }\n"
      "clay = { color = '#840', movement = 'powder' }\n";
  for (const std::string& scene :
       {std::string("size = [99, 99]"), pack + "sand = { color = '#fc8', movement = 'powder' }"}) {
    paste_into(player, scene);
    player.steps(40);
    EXPECT_GT(player.count("sand"), 10) << scene;
  }
  paste_into(player, pack);
  player.steps(40);
  EXPECT_EQ(player.count("cloner"), 4);
  EXPECT_EQ(player.count("clay"), 0);
}

TEST(Pasting, KeepsTheTimeLeftAndTheCurrent) {
  const std::string pack =
      "[pack]\nextends = 'standard'\nelements.timer = { color = '#fff', lifetime = [20, 20] }\n";
  // A diode whose output is led back to it stays on once a spark has reached it.
  std::string scene =
      with_fill("lamp", "[10, 10, 5, 3]", with_fill("timer", "[30, 30, 1, 1]", pack));
  scene = with_fill("diode", "[12, 10, 1, 1]", with_fill("wall", "[11, 11, 3, 1]", scene));
  Turner player(with_fill("spark", "[9, 10, 1, 1]", scene));
  player.steps(18);
  ASSERT_EQ(player.count("spark"), 0);
  ASSERT_EQ(player.count("timer"), 1);
  player.turn("rotate");
  player.steps(5);
  EXPECT_EQ(player.count("timer"), 0);
  EXPECT_EQ(player.count("lamp_on"), 11);
}

}  // namespace
}  // namespace scree::editor
