// save.scree is a save of version 1, and save.txt says what it holds.
#include <gmock/gmock.h>

#include <algorithm>

#include "grid/grid.h"
#include "io/save/save_file.h"
#include "scree/save.h"
#include "support/scratch.h"

namespace scree::test {
namespace {

/// Sums up a plane's bytes and their places. It is 0 if they all are.
std::uint64_t digest(const World& world, const detail::PlaneInfo& info) {
  std::uint64_t sum = 0;
  const Size size = info.size_in(world.size());
  for (int y = 0; y < size.height && world.grid().row(info.plane, 0) != nullptr; ++y) {
    const std::byte* row = world.grid().row(info.plane, y);
    for (std::size_t i = 0; i < size.width * info.bytes; ++i) {
      sum = sum * 1'000'003 + static_cast<std::uint64_t>(row[i]);
    }
  }
  return sum;
}

/// Leaves out what is zero, so that state which is added later changes nothing.
std::string inventory(const Scene& scene) {
  const World& world = scene.world;
  std::ostringstream text;
  text << scene.caption.title << '\n' << scene.caption.description << '\n' << scene.caption.hint;
  text << "\nsize " << world.size().width << 'x' << world.size().height << '\n';
  text << "hash " << world.hash() << '\n';
  for (const detail::CounterInfo& counter : detail::kCounters) {
    const std::uint64_t value = world.grid().clock.*counter.value;
    if (value != 0) text << "counter " << counter.name << ' ' << value << '\n';
  }
  for (const detail::PlaneInfo& info : detail::kPlanes) {
    const std::uint64_t sum = digest(world, info);
    if (sum != 0) text << "plane " << info.name << ' ' << sum << '\n';
  }
  const std::vector<std::int64_t> counts = world.counts();
  for (std::size_t element = 1; element < counts.size(); ++element) {
    text << "element " << world.pack().info(static_cast<ElementId>(element)).id << ' '
         << counts[element] << '\n';
  }
  return text.str();
}

bool uses_every_plane(const World& world) {
  return std::all_of(
      detail::kPlanes.begin(), detail::kPlanes.end(), [&](const detail::PlaneInfo& info) {
        const bool is_spare =
            detail::solution_of(info.plane) >= std::ssize(world.pack().tables().solutions);
        return is_spare || digest(world, info) != 0;
      });
}

/// Every element in a heap, a leaking tank and some paint, stepped until each plane is in use.
Scene world_of_everything() {
  Scene scene = value_of(open_scene(R"(
    title = "Version 1"
    description = "Every element and every plane, in mid-air: 1 °C ≠ 1 K."
    hint = "Opens for ever"
    size = [150, 70]
    seed = 2026
    fill = [{ element = "stone", rect = [118, 5, 14, 52], tint = "#e8b85c" },
            { element = "water", rect = [120, 5, 10, 50], temperature = 60 },
            { element = "empty", rect = [130, 52, 2, 2] },
            { element = "wall", rect = [136, 5, 12, 12] },
            { element = "empty", rect = [137, 6, 10, 10] },
            { element = "water", rect = [137, 6, 4, 4], dissolved = { acid = 0.1, salt = 0.1, sugar = 0.1, alcohol = 0.1 } },
            { element = "water", rect = [137, 30, 4, 4], dissolved = { lye = 0.1, dye = 0.1, indicator = 0.1, copper_sulfate = 0.1 } },
            { element = "water", rect = [142, 30, 4, 4], dissolved = { tea = 0.1, coffee = 0.1 } },
            { element = "wall", rect = [134, 40, 16, 8] },
            { element = "terminal_plus", rect = [136, 42, 1, 1] },
            { element = "resistor", rect = [137, 42, 2, 1], setting = 50 },
            { element = "terminal_minus", rect = [139, 42, 1, 1] },
            { element = "electromagnet", rect = [143, 42, 1, 1] },
            { element = "battery", rect = [144, 42, 1, 1] }])"));
  for (int element = 1; element < scene.world.pack().size(); ++element) {
    scene.world.fill({element % 28 * 4, element / 28 * 5, 4, 5},
                     {.element = static_cast<ElementId>(element), .chance = 0.9});
  }
  scene.world.paint({149, 0}, {.element = *scene.world.pack().find("diode")});
  scene.world.grid().set_facing({149, 0}, detail::kMirrored);
  scene.world.step(10);
  while (!uses_every_plane(scene.world) && scene.world.steps() < 300) scene.world.step();
  return scene;
}

TEST(Save, CarriesEveryPlaneThatTheGridLists) {
  const Scene scene = world_of_everything();
  ASSERT_TRUE(uses_every_plane(scene.world)) << "give this world a use for the new plane";
  EXPECT_EQ(inventory(value_of(open_scene(save(scene.world, scene.caption)))), inventory(scene));
}

TEST(Version1, ASaveOpensWhole) {
  Scene scene = value_of(load_scene(SCREE_VERSION1 "save.scree"));
  EXPECT_EQ(inventory(scene), contents(SCREE_VERSION1 "save.txt"));
  const std::uint64_t steps = scene.world.steps();
  scene.world.step(10);
  EXPECT_EQ(scene.world.steps(), steps + 10);
}

/// What `inventory` leaves out, but for what is at its default or empty.
std::string settings_and_lists(const World& world) {
  std::ostringstream text;
  for (const detail::SettingInfo& info : detail::kSettings) {
    const int value = world.grid().settings()[info];
    if (value != info.default_value) text << "setting " << info.name << ' ' << value << '\n';
  }
  world.grid().records().for_each_encoded([&](std::string_view name, const std::string& bytes) {
    text << "list " << name << ' ' << bytes.size() << ' ' << io::checksum(bytes) << '\n';
  });
  return text.str();
}

TEST(Version1Point1, SavesOpenWholeWithEveryPlaneSettingAndList) {
  for (const std::string name : {"everything", "classroom", "froth"}) {
    Scene scene = value_of(load_scene(SCREE_VERSION1_1 + name + ".scree"));
    EXPECT_EQ(inventory(scene) + settings_and_lists(scene.world),
              contents(SCREE_VERSION1_1 + name + ".txt"));
    const std::uint64_t steps = scene.world.steps();
    scene.world.step(10);
    EXPECT_EQ(scene.world.steps(), steps + 10);
  }
}

}  // namespace
}  // namespace scree::test
