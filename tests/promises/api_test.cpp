// A program written against version 1.0 of include/scree, which uses all of it.
#include <gmock/gmock.h>

#include "scree/render.h"
#include "scree/save.h"
#include "support/results.h"

namespace scree::test {
namespace {

static_assert(kEmpty == 0 && kMaxElements >= 4096 && kStepsPerSecond == 60);
static_assert(kMaxWorldSide >= 16384 && kMaxWorldCells >= std::int64_t{8192} * 8192);
static_assert(kMinTemperature <= -273 && kMaxTemperature >= 6000 && kAirTemperature == 20);
static_assert(kMaxSaveBytes >= std::size_t{1} << 30);

World small_world() {
  return value_of(
      World::create(value_of(Pack::load("standard")), WorldOptions{.size = {64, 32}, .seed = 7}));
}

TEST(Api1, GeometryAndErrors) {
  const Rect area = intersect(Rect{0, 0, 4, 4}, Rect{.x = 2, .y = 1, .width = 9, .height = 9});
  EXPECT_EQ((Point{.x = area.right(), .y = area.bottom()}), (Point{4, 4}));
  EXPECT_TRUE(area.contains({3, 1}) && !area.empty());

  const Status failed = Error{.message = "why", .file = "a", .line = 2};
  EXPECT_EQ(failed.error().describe(), "a:2: why");
  EXPECT_TRUE(Status(Done{}) && !failed && *Result<int>(3) == 3);
  EXPECT_FALSE(check_world_size(Size{.width = 0, .height = 1}));
}

TEST(Api1, Packs) {
  const Result<Pack> pack = Pack::parse("[elements.tar]\nmovement = 'liquid'", "tar.toml");
  ASSERT_EQ(pack->size(), 2);
  const ElementInfo& tar = pack->info(pack->find("Tar").value());
  EXPECT_EQ(tar.id + tar.name + tar.description + tar.category, "tarTar");
  EXPECT_EQ(tar.color, (Color{.red = 160, .green = 160, .blue = 160}));
  EXPECT_FALSE(tar.hidden);
  EXPECT_THAT((std::array{Movement::kNone, Movement::kPowder, Movement::kLiquid, Movement::kGas}),
              testing::Contains(tar.movement));
}

TEST(Api1, EditingAndReadingAWorld) {
  World world = small_world();
  const ElementId iron = world.pack().find("iron").value();
  const std::uint64_t revision = world.revision();
  world.fill({0, 31, 64, 1}, Paint{.element = iron, .chance = 1, .temperature = 30});
  world.paint({0, 0}, {iron});
  world.set_temperature({0, 0}, 90);
  world.set_tint({0, 0}, Color{1, 2, 3});
  world.blow({16, 8, 16, 16}, Wind{.x = 1, .y = 0});

  EXPECT_EQ(world.element_at({0, 0}), iron);
  EXPECT_NEAR(world.temperature_at({0, 0}), 90, 0.1);
  EXPECT_EQ(world.tint_at({0, 0}), (Color{1, 2, 3}));
  EXPECT_GT(world.wind_at({24, 16}).x, 0);
  EXPECT_EQ(world.counts()[iron], 65);
  EXPECT_FALSE(world.changed_since(revision).empty() || world.awake_areas().empty() ||
               world.at_rest());
  EXPECT_EQ(std::pair(world.size(), world.seed()), std::pair(Size{64, 32}, std::uint64_t{7}));
  EXPECT_GT(world.memory(), 0);
  EXPECT_TRUE(world.set_pack(value_of(Pack::load("classic"))));
}

TEST(Api1, SteppingAndGoingBack) {
  World world = small_world();
  const Executor in_turn = [](int count, const std::function<void(int)>& task) {
    for (int number = 0; number < count; ++number) task(number);
  };
  world.set_execution(Execution{.threads = 1, .simd = false, .executor = in_turn});
  const Snapshot start = world.snapshot();
  const std::uint64_t hash = world.hash();
  world.step();
  world.step(2);
  EXPECT_EQ(world.snapshot(&start).steps(), 3);
  EXPECT_GT(start.bytes_beyond(nullptr), 0);
  EXPECT_TRUE(world.restore(start) && world.steps() == 0 && world.hash() == hash);
}

TEST(Api1, ScenesAndSaves) {
  const BuiltInScene first = built_in_scenes().front();
  const Overrides overrides{
      .pack = value_of(Pack::load("standard")), .size = Size{20, 10}, .seed = 3};
  const Scene scene = value_of(built_in_scene(first.name, overrides));
  EXPECT_EQ(value_of(load_scene(first.name, overrides)).caption, first.caption);

  const Caption caption{.title = "a", .description = "b", .hint = "c"};
  SaveWriter writer(scene.world.snapshot(), caption);
  writer.write_some();
  for (const std::string& bytes :
       {writer.finish(), save(scene.world, caption), write_scene(scene.world, caption)}) {
    EXPECT_EQ(value_of(open_scene(bytes, {}, "name")).caption, caption);
  }
}

TEST(Api1, Drawing) {
  const World world = small_world();
  Renderer renderer;
  for (const Look look : {Look::kNormal, Look::kFlat, Look::kThermal, Look::kFlow}) {
    const View view{.area = {0, 0, 8, 4}, .stride = 2, .look = look, .calm = true};
    Image image{.size = {}, .pixels = {}};
    renderer.reset();
    const std::vector<Rect> drawn = renderer.draw(world, view, image);
    EXPECT_EQ(image.size, picture_size(world, view));
    EXPECT_EQ(image.pixels, render(world, view).pixels);

    std::vector<std::uint32_t> own(8);
    EXPECT_EQ(value_of(renderer.draw(world, view, Canvas{.pixels = own, .pitch = 4})), drawn);
    EXPECT_EQ(own, image.pixels);
  }
  EXPECT_NE(thermal_color(0), thermal_color(100));
}

}  // namespace
}  // namespace scree::test
