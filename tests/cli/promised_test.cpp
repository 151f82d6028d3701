// The flags and keys that releases have promised. Add to these tests, and never change them.
#include "cli/program.h"

namespace scree::test {
namespace {

std::vector<std::string> keys_of(const json& object) {
  std::vector<std::string> keys;
  for (const auto& item : object.items()) keys.push_back(item.key());
  return keys;
}

// These are promised: see docs/compatibility.md.
TEST_F(Program, KeepsTheFlagsAndKeysOfVersion1) {
  using testing::IsSupersetOf;
  folder_.write("hut.sbxls", R"({"pixelMap": [[{"element": "rock"}]]})");
  const json run = report({"run", "hut.sbxls", "--pack=classic", "--size=2x2", "--seed=1",
                           "--threads=1", "--simd=auto", "--steps=2", "--until-rest", "--probe=0,0",
                           "--output=a.gif", "--scale=2", "--every=1", "--view=flow"});
  EXPECT_THAT(keys_of(run), IsSupersetOf({"size", "steps", "hash", "at_rest", "ms_per_step",
                                          "counts", "probes", "import"}));
  EXPECT_THAT(keys_of(run["import"]),
              IsSupersetOf({"game", "source_counts", "unmapped", "stacked", "notes"}));
  EXPECT_THAT(
      keys_of(report({"elements"})[0]),
      IsSupersetOf({"id", "name", "description", "category", "color", "movement", "density"}));
  EXPECT_THAT(keys_of(report({"scenes"})[0]), IsSupersetOf({"name", "title", "description"}));
  EXPECT_THAT(keys_of(report({"bench", "mix", "--size=16x16", "--steps=1"})["figures"][0]),
              IsSupersetOf({"section", "name", "value", "unit", "step_ms", "reference_ms"}));
}

TEST_F(Program, KeepsTheFlagsAndKeysOfVersion1Point1) {
  using testing::IsSupersetOf;
  folder_.write("pond.toml", "fill = [{ element = 'brine' }]");
  const json run = report({"run", "pond.toml", "--size=4x4", "--liquids=quick", "--solids=stay",
                           "--time-of-day=night", "--film=1,2", "--probe=0,3", "--output=a.png",
                           "--view=pressure"});
  EXPECT_THAT(keys_of(run),
              IsSupersetOf({"liquids", "solids", "time_of_day", "dissolved", "rays"}));
  EXPECT_THAT(keys_of(run["rays"]), IsSupersetOf({"light", "neutrons"}));
  EXPECT_THAT(keys_of(run["probes"][0]), IsSupersetOf({"velocity", "pressure", "ph", "dissolved"}));
}

}  // namespace
}  // namespace scree::test
