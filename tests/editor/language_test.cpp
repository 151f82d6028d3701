// Under a translation, every label changes and nothing else does.
#include "base/embedded.h"
#include "base/languages.h"
#include "editor/player.h"
#include "words/pseudo.h"

namespace scree::editor {
namespace {

using testing::Each;
using testing::StartsWith;

class Translated : public testing::Test {
 protected:
  void TearDown() override { EXPECT_TRUE(use_language(kLanguages[0], {})); }

  static std::string_view catalogue(std::string_view code) {
    return std::ranges::find(detail::embedded_catalogues(), code, &detail::EmbeddedFile::name)
        ->text;
  }
  static void speak(std::string_view code) {
    ASSERT_TRUE(use_language(best_language(code), catalogue(code)));
  }
};

TEST_F(Translated, ListsKeepTheirIdsAndGroups) {
  Player player;
  player.run("tool_tint");
  player.run("view_thermal");
  for (const List list : {List::kCommands, List::kTools, List::kToolOptions, List::kLegend,
                          List::kWorldSizes, List::kViews, List::kWorldSettings}) {
    use_translation({});
    const Lines ids = player.listed(list);
    const Lines groups = player.listed(list, &Item::group);
    ASSERT_FALSE(ids.empty());
    use_translation(pseudo_translation);
    EXPECT_EQ(player.listed(list), ids);
    EXPECT_EQ(player.listed(list, &Item::group), groups);
    if (list == List::kLegend) continue;  // It has only figures and units.
    EXPECT_THAT(player.listed(list, &Item::label), Each(StartsWith("«")));
  }
  EXPECT_THAT(player.listed(List::kHelp, &Item::heading), Each(StartsWith("«")));
}

TEST_F(Translated, TheReadoutIsMadeOfWholeSentences) {
  use_translation(pseudo_translation);
  Player player;
  player.run("select_all");
  player.run("copy");
  player.point(PointerAction::kMove, {1, 1});
  const Readout readout = player.readout();
  EXPECT_EQ(readout.notice, "«Copied «64 × 36» cells»");
  EXPECT_THAT((Lines{readout.title, readout.pace, readout.help, readout.moment}),
              Each(StartsWith("«")));
}

TEST_F(Translated, SearchFindsAnElementInEitherLanguage) {
  for (const auto& [code, water] :
       {std::pair{"de", "Wasser"}, {"es", "Agua"}, {"pt_BR", "Água"}, {"zh_CN", "水"}}) {
    speak(code);
    Player player({.pack = "edition = 2\nextends = 'standard'"});
    for (const char* typed : {water, "water"}) {
      player.run("search", typed);
      EXPECT_EQ(player.listed(List::kFound).at(0), "water") << typed;
      EXPECT_EQ(player.listed(List::kFound, &Item::label).at(0), water);
    }
  }
}

TEST_F(Translated, FilesStayAsTheyAre) {
  const auto written = [] {
    const Scene scene = value_of(built_in_scene("density"));
    return write_scene(scene.world, scene.caption);
  };
  const std::string english = written();
  speak("de");
  EXPECT_EQ(written(), english);
}

TEST_F(Translated, APackCarriesItsOwnTranslations) {
  Player player({.pack = R"([elements.mist]
    translations.de.name = "Dunst"
    translations.pt.name = "Bruma")"});
  for (const auto& [code, name] : {std::pair{"de", "Dunst"}, {"pt_BR", "Bruma"}}) {
    speak(code);
    EXPECT_EQ(player.listed(List::kInHand, &Item::label), Lines{name});
  }
}

TEST_F(Translated, PluralsFollowTheCatalogue) {
  const auto ago = [](int count) {
    return tr_plural("{count} minute ago", "{count} minutes ago", count);
  };
  speak("de");
  EXPECT_EQ(ago(1), "vor 1 Minute");
  EXPECT_EQ(ago(2), "vor 2 Minuten");
  speak("zh_CN");
  EXPECT_THAT(ago(2), testing::HasSubstr("分钟"));
}

TEST_F(Translated, ACatalogueThatIsCutShortChangesNothing) {
  const std::string_view whole = catalogue("de");
  for (std::size_t size = 1; size < whole.size() / 2; size = 2 * size + 1)
    EXPECT_FALSE(use_language(best_language("de"), whole.substr(0, size))) << size;
  EXPECT_EQ(current_language().code, "en");
}

}  // namespace
}  // namespace scree::editor
