// Under a translation, every label changes and nothing else does.
#include "editor/player.h"
#include "words/pseudo.h"

namespace scree::editor {
namespace {

using testing::Each;
using testing::StartsWith;

class Translated : public testing::Test {
 protected:
  void TearDown() override { use_translation({}); }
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
  EXPECT_THAT((Lines{readout.title, readout.pace, readout.hover, readout.help, readout.moment}),
              Each(StartsWith("«")));
}

}  // namespace
}  // namespace scree::editor
