// Scenes as people type them: what is taken, what gets a warning, and how a refusal names its
// cause.
#include <gmock/gmock.h>

#include "scree/scene.h"
#include "support/scratch.h"

namespace scree::test {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::StartsWith;

struct Slip {
  std::string toml;
  int line;
  std::string words;

  [[nodiscard]] auto message() const {
    return AllOf(StartsWith("line " + std::to_string(line) + ": "), HasSubstr(words));
  }
};

const std::string kSandFill = "size = [8, 4]\n[[fill]]\nelement = 'sand'\n";
const std::string kSlopes = R"(legend = { s = "sand", "/" = "wall", '\' = "wall" })"
                            "\n";

std::vector<std::string> warnings_of(Result<Scene> opened) {
  const Scene scene = value_of(std::move(opened));
  std::vector<std::string> described;
  described.reserve(scene.warnings.size());
  for (const Error& warning : scene.warnings) described.push_back(warning.describe());
  return described;
}

std::string corner_of(const std::string& toml) {
  const World world = value_of(open_scene(toml)).world;
  return world.pack().info(world.element_at({0, 0})).id;
}

TEST(SceneSlips, ThatAreLegalGetAWarningWithTheFix) {
  for (const Slip& slip : std::vector<Slip>{
           {kSlopes + "map = \"\"\"\n/ss\\\n/ss\\\n/ss/\n\"\"\"", 3, "put the map between '''"},
           {kSlopes + "# it's\nmap = \"\"\"s\n/ss\\ \n\"\"\"", 4,
            "a backslash at the end of a row"},
           {kSandFill + "rect = [8, 0, 10, 10]", 4, "no cell of the world, which is 8 by 4"},
           {kSandFill + "rect = [-5, 0, 5, 4]\nshape = 'ellipse'", 4, "no cell of the world"},
           {kSandFill + "line = [[0, 9], [7, 9]]", 4, "no cell of the world"},
           {kSandFill + "polygon = [[9, 0], [20, 0], [9, 4]]", 4, "no cell of the world"},
           {kSandFill + "rect = [0, 2, 8, 0]", 4, "no width or no height"},
           {kSandFill + "[[pin]]\nat = [1, 1]", 5, "this pin holds nothing"},
           {"[[fill]]\nelement = 'wall'\nloose = true", 3, R"(which is not "rigid")"},
           {"[[fill]]\nelement = 'wood'\nvelocity = [1, 0]", 3, "only with loose = true"},
           {"pack = 'classic'\n[world]\nsolids = 'fall'", 3, "no solid of this pack"},
           {kSandFill + "chance = 0", 4, "its chance is 0"},
           {kSandFill + "replace = 'sand'", 4, "with itself"},
           {kSandFill + "tint = [1.0, 1.0, 0.0]", 4, "did you mean [255, 255, 0]?"},
           {kSandFill + "[[fill]]\nelement = 'water'", 4, "hides all that was drawn before"},
           {kSlopes, 1, R"(no effect without a "map")"},
           {kSlopes + "map = 'ss'\nmap_at = [-2, 0]", 2, "wholly outside the world"},
           {"[pack]\nextends = 'standard'\nelements.goo.tags = ['tag:metal']", 3, "no effect"},
       }) {
    EXPECT_THAT(warnings_of(open_scene(slip.toml)), ElementsAre(slip.message())) << slip.toml;
  }
}

TEST(SceneSlips, AreNotSeenWhereThereAreNone) {
  for (const std::string& toml : std::vector<std::string>{
           kSlopes + "map = '''\n/ss\\\n/ss\\\n'''", kSlopes + "map = \"\"\"\\\n/ss\\\\\ns\"\"\"",
           "description = \"\"\"Two \\\n lines\"\"\"", kSandFill + "rect = [7, 3, 10, 10]",
           kSandFill + "[[fill]]\nelement = 'water'\nchance = 0.5"}) {
    EXPECT_THAT(warnings_of(open_scene(toml)), IsEmpty()) << toml;
  }
  const Overrides cut{.size = Size{2, 2}};
  EXPECT_THAT(warnings_of(open_scene(kSandFill + "rect = [4, 0, 4, 4]", cut)), IsEmpty());
  for (const BuiltInScene& scene : built_in_scenes()) {
    EXPECT_THAT(warnings_of(built_in_scene(scene.name)), IsEmpty());
  }
}

TEST(SceneSlips, ThatAreRefusedNameTheirCause) {
  for (const Slip& slip : std::vector<Slip>{
           {R"(pack = "C:\Users\me\oil.toml")", 1, "between single quotes"},
           {R"(pack = "packs\oil.toml")", 1, "between single quotes"},
           {kSlopes + "map = \"\"\"\n\\ss/\n\"\"\"", 3, "between single quotes"},
           {kSlopes + "size = [4, 2]\nmap = \"\"\"\n/ss\\\n/ss/\n\"\"\"", 4,
            "a backslash at the end"},
           {kSandFill + "rect = [0, 0, 50%, 50%]", 4, R"(needs quotes, as in "50%")"},
           {kSandFill + "replace = 'air'", 4, R"(the empty cell is called "empty")"},
           {"paused = True", 1, "in lower case"},
           {"seed = 1.5", 1, "a whole number"},
           {"seed = -1.0", 1, "0 or more"},
           {"seed = 9007199254740993.0", 1, "loses digits"},
           {"legend.x = 'jam'\n[pack.elements]\na.aliases = 'jam'\nb.aliases = 'Jam'", 1,
            "could mean several elements"},
       }) {
    EXPECT_THAT(error_of(open_scene(slip.toml)), slip.message()) << slip.toml;
  }
}

TEST(SceneSlips, AWindowsPathWithALegalEscapeIsNamedAsTheCause) {
  const Scratch folder;
  for (const std::string name : {"new", "tar", "rock"}) {
    const std::string path = folder.write("s.toml", "pack = \"packs\\" + name + ".toml\"");
    EXPECT_THAT(error_of(load_scene(path)),
                AllOf(StartsWith(path + ":1: "), HasSubstr("\\" + name.substr(0, 1) + " in this"),
                      HasSubstr("single quotes")));
  }
}

TEST(SceneSlips, PlainNumbersAreTaken) {
  EXPECT_EQ(value_of(open_scene("size = [4.0, 4]\nseed = 7.0")).world.seed(), 7);
  EXPECT_EQ(value_of(open_scene(kSandFill + "temperature = -273.15")).world.temperature_at({0, 0}),
            -273);
  EXPECT_EQ(corner_of(kSandFill + "rect = ['100%−8', 0, 1, 1]"), "sand");
}

TEST(SceneSlips, AnElementGoesByItsNameOrAnAlias) {
  EXPECT_EQ(corner_of("size = [1, 1]\n[[fill]]\nelement = 'Dry Ice'"), "dry_ice");
  EXPECT_EQ(corner_of("legend.x = 'gun-powder'\nmap = 'x'"), "gunpowder");
  EXPECT_EQ(corner_of("legend.x = 'Saltwater'\nmap = 'x'"), "brine");
}

TEST(ScenePaused, IsReadAndWritten) {
  for (const bool paused : {false, true}) {
    const Scene scene = value_of(open_scene((paused ? "paused = true\n" : "") + kSandFill));
    EXPECT_EQ(scene.caption.paused, paused);
    EXPECT_EQ(value_of(open_scene(write_scene(scene.world, scene.caption))).caption.paused, paused);
  }
}

}  // namespace
}  // namespace scree::test
