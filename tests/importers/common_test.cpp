// What all the importers share: mappings, telling formats apart, and the games' own files.
#include <algorithm>
#include <cstdlib>
#include <nlohmann/json.hpp>

#include "importers/imported.h"
#include "importers/mapping.h"
#include "importers/powder_toy_palette.h"

namespace scree::test {
namespace {

namespace fs = std::filesystem;

TEST(Mappings, EndEveryListWithAStandardElement) {
  const Pack standard = value_of(Pack::load("standard"));
  ASSERT_EQ(detail::embedded_mappings().size(), 3);
  for (const detail::EmbeddedFile& file : detail::embedded_mappings()) {
    for (const importers::MappingRule& rule : value_of(importers::load_mapping(file.name)).rules) {
      if (rule.choices.empty() || rule.choices.back() == importers::kStandIn) continue;
      EXPECT_TRUE(standard.find(rule.choices.back())) << file.path << ": " << rule.pattern;
    }
  }
}

TEST(Mappings, CoverAllOfThePowderToy) {
  const importers::Mapping mapping = value_of(importers::load_mapping("powder-toy"));
  const std::vector<std::string_view> identifiers = importers::powder_toy_elements();
  ASSERT_EQ(identifiers.size(), 196);
  for (const std::string_view identifier : identifiers) {
    if (identifier.empty() || identifier == "NONE") continue;
    EXPECT_THAT(mapping.rules,
                testing::Contains(testing::Field(&importers::MappingRule::pattern, identifier)));
  }
}

TEST(Mappings, TakeTheFirstChoiceThatThePackHas) {
  const importers::Mapping mapping{.rules = {{"A", {"titanium", "stone", "sand"}}}};
  for (const std::string own : {"titanium", "other"}) {
    const Pack pack = value_of(Pack::parse("extends = 'classic'\n[elements." + own + ']'));
    EXPECT_EQ(find_counterpart(mapping, pack, "A").element,
              pack.find(own == "other" ? "stone" : own));
  }
}

TEST(Imports, StartWithSolidsThatStayUnlessAskedOtherwise) {
  const std::string bytes =
      R"({"meta": {"saveVersion": "sb5"}, "width": 1, "height": 1, "pixelMap": [[{"element": "wood"}]]})";
  EXPECT_EQ(imported(bytes).scene.world.solids(), Solids::kStay);
  EXPECT_EQ(imported(bytes, {.overrides = {.solids = Solids::kFall}}).scene.world.solids(),
            Solids::kFall);
}

TEST(KindOf, LeavesScreesOwnFilesAlone) {
  for (const char* start : {"", "size = [1, 1]", "[[fill]]", "\x89SCREE\n", "OPS1 = 2", "# {"}) {
    EXPECT_EQ(importers::kind_of(start), importers::Kind::kNone) << start;
  }
}

/// Files that the games wrote are not the project's to keep. Each has the game's counts beside it.
class Samples : public testing::Test {
 protected:
  void SetUp() override {
    const char* const named = std::getenv("SCREE_IMPORT_SAMPLES");
    folder_ = named != nullptr ? named : SCREE_SAMPLES_BESIDE_CHECKOUT;
    if (named == nullptr && !fs::is_directory(folder_)) {
      GTEST_SKIP() << "there is no " << folder_
                   << ", and SCREE_IMPORT_SAMPLES names no other folder";
    }
  }

  [[nodiscard]] std::vector<fs::path> files(const char* game, const char* extension) const {
    std::vector<fs::path> found;
    for (const auto& entry : fs::directory_iterator(folder_ / game)) {
      if (entry.path().extension() == extension) found.push_back(entry.path());
    }
    EXPECT_FALSE(found.empty());
    return found;
  }

  fs::path folder_;
};

TEST_F(Samples, OfThePowderToyHaveItsCounts) {
  const std::vector<std::string_view> built_in = importers::powder_toy_elements();
  for (const fs::path& counts_file : files("powder-toy", ".counts")) {
    const std::string bytes = contents(fs::path(counts_file).replace_extension());
    if (!bytes.starts_with("OPS")) {
      EXPECT_THAT(refusal(bytes), HasSubstr("too old"));
      continue;
    }
    Counts theirs;
    std::istringstream lines(contents(counts_file));
    for (std::string identifier; lines >> identifier;) lines >> theirs[identifier];
    // The game drops the elements of mods. Here they are kept, as stand-ins.
    const importers::Report report = imported(bytes).report;
    for (const auto& [identifier, count] : report.unmapped) {
      if (std::count(built_in.begin(), built_in.end(), identifier) == 0) theirs[identifier] = count;
    }
    EXPECT_EQ(report.source_counts, theirs) << counts_file;
  }
}

TEST_F(Samples, OfSandboxelsHaveItsCountsPlacesAndTemperatures) {
  for (const fs::path& file : files("sandboxels", ".sbxls")) {
    SCOPED_TRACE(file);
    const auto theirs =
        nlohmann::json::parse(contents(fs::path(file).replace_extension("counts.json")));
    const Import import = imported(contents(file));
    EXPECT_EQ(import.report.source_counts, theirs["counts"].get<Counts>());
    EXPECT_EQ(import.scene.world.size(), (Size{theirs["columns"], theirs["rows"]}));
    for (const auto& cell : theirs["samples"]) {
      const Point at{cell["x"], cell["y"]};
      // A person is one cell here, where the body is.
      if (cell["element"] == "head") {
        EXPECT_EQ(id_at(import, {at.x, at.y + 1}), "human") << cell;
        continue;
      }
      EXPECT_NE(id_at(import, at), "empty") << cell;
      EXPECT_NEAR(import.scene.world.temperature_at(at), cell["temp"].get<double>(), 1) << cell;
    }
  }
}

TEST_F(Samples, OfSandspielHaveItsCounts) {
  for (const fs::path& file : files("sandspiel", ".png")) {
    const fs::path counts_file =
        (file.parent_path() / file.stem()).replace_extension("counts.json");
    auto theirs = nlohmann::json::parse(contents(counts_file))["counts"].get<Counts>();
    theirs.erase("Empty");
    EXPECT_EQ(imported(contents(file)).report.source_counts, theirs) << file;
  }
}

}  // namespace
}  // namespace scree::test
