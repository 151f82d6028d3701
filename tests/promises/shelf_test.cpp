// An element as the shelf, a file and a link hold it.
#include <gmock/gmock.h>

#include "editor/editor.h"
#include "support/results.h"
#include "support/scratch.h"

namespace scree::test {
namespace {

TEST(ShelvedElement, IsListedAsNoWorldAndJoinsTheOneOnScreen) {
  editor::Editor game({}, {value_of(built_in_scene("welcome"))});
  const std::string key = "shelf-element-w1-1";
  game.list_kept(key, contents(SCREE_VERSION1 "../card2/autosave.card"));
  EXPECT_THAT(game.list(editor::List::kKeptWorlds), testing::IsEmpty());
  EXPECT_EQ(game.thumbnail(editor::List::kShelf, key).pixels.size(), 2U);

  const int elements = game.world().pack().size();
  ASSERT_TRUE(game.open_kept(key, contents(SCREE_VERSION1 "../shelf/element.toml")));
  EXPECT_EQ(game.world().pack().size(), elements + 1);
  EXPECT_EQ(game.list(editor::List::kInHand)[0].label, "Sea fog");
  EXPECT_THAT(game.workshop_text(), testing::StartsWith("# Thick.\n[elements.fog]"));
  EXPECT_THAT(game.workshop_text(), testing::HasSubstr(R"(into = ["water", "same"])"));
}

}  // namespace
}  // namespace scree::test
