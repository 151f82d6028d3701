// Instruments, labels and the world's settings, as a teacher uses them.
#include "editor/maker.h"
#include "editor/settings.h"
#include "grid/grid.h"
#include "scree/save.h"

namespace scree::editor {
namespace {

using detail::Instrument;
using testing::HasSubstr;

class Laboratory : public testing::Test, protected Maker {
 protected:
  Laboratory() : Maker({.pack = kStandardPack}, FormId::kLab) {}

  void put_up(std::string_view kind, Point from, Point to) {
    use(kind);
    drag(from, to);
  }
  /// The heading of the first instrument.
  [[nodiscard]] std::string shown() const { return editor.form(FormId::kLab).rows.at(0).label; }
  [[nodiscard]] std::size_t points() const {
    return control("instrument1.graph").traces.at(0).points.size() / 2;
  }
  std::string csv() {
    use("Export as CSV");
    return asked(Request::Kind::kExport).back().data;
  }
  template <typename Record>
  [[nodiscard]] auto records() const {
    return world().grid().records().get<Record>();
  }
  void reload() { ASSERT_TRUE(editor.open(save(world()), "again.scree")); }
};

TEST_F(Laboratory, AProbeReadsInTheChosenDegrees) {
  box("hot_plate", {10, 10}, {20, 20});
  put_up("Probe", {15, 15}, {15, 15});
  frames(6);
  EXPECT_EQ(shown(), "Probe 1: 400 °C");
  run("preferences", "degrees:°F\n");
  EXPECT_EQ(shown(), "Probe 1: 752 °F");
  run("preferences", "degrees:K\n");
  EXPECT_THAT(shown(), testing::MatchesRegex(R"(Probe 1: 673\.[12] K)"));
  EXPECT_EQ(Settings::parse(machine.settings).degrees, Degrees::kKelvin);
}

TEST_F(Laboratory, ARegionCountsEachElement) {
  box("wall", {10, 10}, {19, 14});
  box("stone", {10, 15}, {12, 15});
  put_up("Region", {5, 5}, {30, 30});
  frames(6);
  EXPECT_EQ(editor.form(FormId::kLab).rows.at(1).note, "Wall 50 · Stone 3");
  EXPECT_THAT(csv(), testing::AllOf(HasSubstr(",count_stone,count_wall\n"), HasSubstr(",3,50\n")));
}

TEST(FlowMeter, CountsWhatFallsThroughIt) {
  for (const char* pack : {kStandardPack, "extends = 'classic'"}) {
    for (const char* element : {"sand", "water"}) {
      for (const int row : {25, 40, 60}) {
        Maker player({.size = {160, 90}, .pack = pack}, FormId::kLab);
        player.use("Flow meter");
        player.drag({0, row}, {159, row});
        player.frames(1);
        player.box(element, {60, 0}, {79, 19});
        player.frames(180);
        const std::string note = player.editor.form(FormId::kLab).rows.at(1).note;
        EXPECT_NEAR(std::stod(note), 400, 40) << pack << ", " << element << " at " << row;
      }
    }
  }
}

TEST_F(Laboratory, ARulerMeasuresAndAStopwatchStops) {
  put_up("Ruler", {10, 10}, {40, 10});
  EXPECT_EQ(shown(), "Ruler 1: 30 cells");
  run("undo");
  put_up("Stopwatch", {5, 5}, {5, 5});
  frames(90);
  use("Stop");
  frames(60);
  EXPECT_EQ(shown(), "Stopwatch 1: 1.5 s");
}

TEST_F(Laboratory, GraphsFollowRewind) {
  put_up("Probe", {30, 34}, {30, 34});
  box("lava", {20, 0}, {40, 20});
  frames(120);
  const std::string whole = csv();
  const std::size_t all = points();
  run("rewind");
  frames(1);
  EXPECT_LT(points(), all);
  EXPECT_LT(csv().size(), whole.size());
  EXPECT_THAT(whole, testing::StartsWith(csv()));
}

TEST_F(Laboratory, TheThermalViewCanBeFittedToTheWorld) {
  box("hot_plate", {10, 10}, {20, 20});
  box("cold_plate", {40, 10}, {50, 20});
  use("Fit to the world");
  EXPECT_EQ(listed(List::kLegend, &Item::label).front(), "-40 °C");
  EXPECT_EQ(listed(List::kLegend, &Item::label).back(), "400 °C");
  use("The coldest", "20");
  use("The hottest", "50");
  EXPECT_EQ(listed(List::kLegend, &Item::label).back(), "50 °C");
}

TEST_F(Laboratory, AllOfItIsSavedUndoneAndWrittenAsAScene) {
  put_up("Region", {5, 5}, {30, 30});
  use("Change it");
  use("Name", "My \"pan\"");
  run("tool_label");
  drag({3, 3}, {20, 9});
  click({40, 8});
  use("Label", "<b>Look</b>");
  const auto check = [&] {
    ASSERT_EQ(records<Instrument>().size(), 1);
    EXPECT_EQ(records<Instrument>()[0].name, "My \"pan\"");
    EXPECT_EQ(records<Instrument>()[0].to, (Point{30, 30}));
    ASSERT_EQ(records<detail::Arrow>().size(), 1);
    EXPECT_EQ(records<detail::Sign>()[0].text, "<b>Look</b>");
  };
  for (int i = 0; i < 5; ++i) run("undo");
  EXPECT_TRUE(records<Instrument>().empty());
  for (int i = 0; i < 5; ++i) run("redo");
  check();
  reload();
  check();
  ASSERT_TRUE(editor.open(write_scene(world()), "again.toml"));
  check();
}

TEST_F(Laboratory, TheWorldGrowsAndShrinksAroundWhatIsThere) {
  box("stone", {30, 30}, {33, 35});
  put_up("Probe", {31, 31}, {31, 31});
  form_id = FormId::kWorld;
  use("Width", "104");
  use("Height", "56");
  use("Resize");
  EXPECT_EQ(world().size(), (Size{104, 56}));
  EXPECT_EQ(at({50, 50}), "stone");
  EXPECT_EQ(records<Instrument>()[0].at, (Point{51, 51}));
  use("Width", "20");
  use("Resize");
  EXPECT_EQ(count("stone"), 24);
  use("Width", "0");
  use("Resize");
  EXPECT_EQ(world().size(), (Size{20, 56}));
  run("undo");
  run("undo");
  EXPECT_EQ(world().size(), (Size{64, 36}));
}

TEST_F(Laboratory, EdgesOpenAndTheAirWarms) {
  form_id = FormId::kWorld;
  use("Bottom");
  slide("Temperature of the air", "35 °C");
  box("sand", {20, 20}, {30, 30});
  frames(60);
  EXPECT_EQ(count("sand"), 0);
  EXPECT_EQ(world().air_temperature(), 35);
  run("new_world", "320x180");
  EXPECT_EQ(control("Top").checked, true);
  EXPECT_EQ(control("Bottom").checked, false);
}

}  // namespace
}  // namespace scree::editor
