// Every lesson can be solved, and every hint is true, by the moves in scripts/.
#include <gmock/gmock.h>

#include <fstream>

#include "editor/script.h"
#include "io/built_in_scenes.h"
#include "support/results.h"

namespace scree::editor {
namespace {

std::map<std::string, std::string> scripts_of(const std::string& file) {
  std::stringstream text;
  text << std::ifstream(SCREE_SCRIPTS "/" + file).rdbuf();
  return scripts_in(text.str());
}

auto names_in(const std::string& file) {
  std::vector<std::string> names;
  for (const auto& [name, script] : scripts_of(file)) names.push_back(name);
  return testing::ValuesIn(names);
}

std::string as_test_name(const testing::TestParamInfo<std::string>& info) {
  std::string name = info.param;
  std::ranges::replace_if(
      name, [](char c) { return c == '-' || c == '/'; }, '_');
  return name;
}

Scene scene_for(const std::string& script) {
  return test::value_of(built_in_scene(script.substr(0, script.find('/'))));
}

class EachLesson : public testing::TestWithParam<std::string> {};
INSTANTIATE_TEST_SUITE_P(, EachLesson, names_in("lessons.txt"), as_test_name);

TEST_P(EachLesson, IsSolvedByItsScriptAndNotByWaiting) {
  const std::string script = scripts_of("lessons.txt")[GetParam()];
  ScriptPlayer pupil(scene_for(GetParam()), false);
  EXPECT_EQ(pupil.play(script), "");
  EXPECT_EQ(pupil.editor.readout().lesson_status, "Finished");

  ScriptPlayer idler(scene_for(GetParam()), true);
  idler.play(script);
  EXPECT_LT(idler.editor.readout().lesson_done, idler.editor.readout().lesson_steps);
}

class EachHint : public testing::TestWithParam<std::string> {};
INSTANTIATE_TEST_SUITE_P(, EachHint, names_in("hints.txt"), as_test_name);

TEST_P(EachHint, ComesTrueWhenItIsFollowedAndOnlyThen) {
  const std::string script = scripts_of("hints.txt")[GetParam()];
  EXPECT_EQ(ScriptPlayer(scene_for(GetParam()), false).play(script), "");
  EXPECT_NE(ScriptPlayer(scene_for(GetParam()), true).play(script), "");
}

TEST(Scripts, LeaveOutNoScene) {
  const auto lessons = scripts_of("lessons.txt");
  const auto hints = scripts_of("hints.txt");
  for (const BuiltInScene& scene : built_in_scenes()) {
    if (io::is_benchmark_scene(scene.name)) continue;
    EXPECT_TRUE((io::scene_folder(scene.name).empty() ? hints : lessons).contains(scene.name))
        << scene.name;
  }
}

}  // namespace
}  // namespace scree::editor
