// A card of version 2, with every field in use.
#include <gmock/gmock.h>

#include "editor/editor.h"
#include "support/results.h"
#include "support/scratch.h"

namespace scree::test {
namespace {

using editor::Item;
using editor::List;
using testing::ElementsAre;
using testing::Field;

TEST(Card2, IsListedAsALaterVersionAndGoesOnWithItsFileAndReport) {
  editor::Editor game({}, {value_of(built_in_scene("welcome"))});
  game.list_kept("1-1", contents(SCREE_VERSION1 "autosave.card"));
  game.list_kept("2-1", contents(SCREE_VERSION1 "../card2/autosave.card"));
  const std::vector<Item> worlds = game.list(List::kKeptWorlds);
  ASSERT_THAT(worlds, ElementsAre(Field(&Item::label, "Château")));
  EXPECT_EQ(worlds[0].group, "pinned");
  EXPECT_THAT(game.thumbnail(List::kKeptWorlds, "2-1").pixels, ElementsAre(0xFF0402FC, 0xFFFC0204));
  game.run("kept", "2-1");
  EXPECT_THAT(game.list(List::kKeptVersions),
              ElementsAre(Field(&Item::id, "2-1"), Field(&Item::id, "1-1")));

  ASSERT_TRUE(game.open_kept("2-1", contents(SCREE_VERSION1 "save.scree")));
  EXPECT_TRUE(game.readout().unsaved);
  EXPECT_THAT(
      game.list(List::kReport),
      ElementsAre(Field(&Item::label, "These have no counterpart:"), Field(&Item::detail, "60")));
  game.run("save");
  const editor::Request save = game.take_requests().back();
  EXPECT_EQ(save.location, "/worlds/château.scree");
  EXPECT_EQ(save.expected, "\1\2\3\4\5\6\7\10");
}

}  // namespace
}  // namespace scree::test
