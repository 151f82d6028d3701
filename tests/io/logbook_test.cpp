#include "io/logbook.h"

#include <gmock/gmock.h>

#include "scree/scene.h"
#include "support/results.h"

namespace scree::io {
namespace {

World small_world() { return test::value_of(open_scene("size = [8, 8]")).world; }

TEST(Logbook, ThinsOutAtItsCapAndKeepsTheWholeSpan) {
  World world = small_world();
  const detail::Instrument probe{.number = 1};
  Logbook logbook(1, 100);
  for (int step = 0; step < 5000; ++step) {
    logbook.note(world, {&probe, 1});
    ASSERT_LT(logbook.readings(probe, world.steps()).size(), 100);
    world.step();
  }
  const std::span<const Reading> all = logbook.readings(probe, world.steps());
  EXPECT_GE(all.size(), 50);
  EXPECT_EQ(all.front().step, 0);
  EXPECT_GT(all.back().step, 4900);
}

TEST(Logbook, WritesANameSoThatASpreadsheetKeepsItAsText) {
  const World world = small_world();
  for (const auto& [name, field] : std::map<std::string, std::string>{{"Pan", "Pan"},
                                                                      {"=1+1", "'=1+1"},
                                                                      {" @SUM(A)", "' @SUM(A)"},
                                                                      {"1/2", "'1/2"},
                                                                      {"TRUE", "'TRUE"},
                                                                      {"a, \"b\"", R"("a, ""b""")"},
                                                                      {"Kühler", "Kühler"}}) {
    const detail::Instrument probe{.number = 1, .name = name};
    Logbook logbook(1, 100);
    logbook.note(world, {&probe, 1});
    const std::string csv = logbook.csv({&probe, 1}, 0);
    EXPECT_THAT(csv, testing::HasSubstr(",probe," + field + ","));
    EXPECT_EQ(csv.starts_with("\xEF\xBB\xBF"), name == "Kühler");
  }
}

}  // namespace
}  // namespace scree::io
