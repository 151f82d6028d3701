// The workshop never loses work.
#include "editor/player.h"
#include "pack/tables.h"
#include "scree/save.h"

namespace scree::editor {
namespace {

constexpr std::string_view kSlimeTable = R"(# My very own.
[elements.slime]
color = "#00ff00"
)";
constexpr std::string_view kSlimeReaction = R"(
[[reactions]]
between = ["sand", "water"] # Magic.
into = ["stone", "stone"]
)";

class Typist : public testing::Test, protected Player {
 protected:
  Typist() {
    type(std::string(kSlimeTable) + std::string(kSlimeReaction));
    box("slime", {0, 35}, {9, 35});
  }
  void type(const std::string& text) { run("workshop_text", text); }
  [[nodiscard]] std::string text() const { return editor.workshop_text(); }
  [[nodiscard]] std::string text_with(std::string_view old, std::string_view with) const {
    return text().replace(text().find(old), old.size(), with);
  }
  /// A letter at a time, as a slow child would, while the world goes on.
  void retype(std::string_view old, std::string_view with) {
    const std::string start = text();
    for (std::size_t letters = 0; letters <= with.size(); ++letters) {
      type(std::string(start).replace(start.find(old), old.size(), with.substr(0, letters)));
      frames(120);
    }
  }
  [[nodiscard]] std::size_t reactions() const { return world().pack().tables().reactions.size(); }
};

TEST_F(Typist, TheTextFollowsUndoRedoAndRewind) {
  const std::string first = text();
  frames(90);
  type(text_with(kSlimeReaction, ""));
  frames(30);
  EXPECT_EQ(reactions(), 0U);
  run("undo");
  EXPECT_EQ(text(), first);
  EXPECT_EQ(reactions(), 1U);
  run("redo");
  EXPECT_EQ(text(), kSlimeTable);
  run("rewind");
  EXPECT_EQ(text(), first);
}

TEST_F(Typist, TheTextAndItsMistakesSurviveASaveALinkAndAnExport) {
  type(text() + "\n[elements.sand]\nmovement = 'gas'\n");
  type(text() + "\ndensty = 3");
  run("share");
  run("export_pack");
  EXPECT_THAT(readout().notice, testing::HasSubstr("mistake"));
  for (const std::string& file : {save(world()), asked(Request::Kind::kShare).at(0).data,
                                  asked(Request::Kind::kExport).at(0).data}) {
    Player other;
    ASSERT_TRUE(other.editor.open(file, "file"));
    EXPECT_EQ(other.editor.workshop_text(), text());
    EXPECT_EQ(other.readout().workshop_error, readout().workshop_error);
    // What the text had laid over the pack comes off again.
    other.run("clear");
    other.run("workshop_text", "");
    EXPECT_EQ(other.world().pack().tables().source, Player().world().pack().tables().source);
  }
}

TEST_F(Typist, RenamingKeepsTheCellsThroughAnotherElementsNameAndAfterAReload) {
  box("stone", {20, 35}, {29, 35});
  ASSERT_TRUE(editor.open(save(world()), "again"));
  const int elements = world().pack().size();
  retype("slime", "stone_lamp");
  EXPECT_EQ(count("stone_lamp"), 10);
  EXPECT_EQ(count("stone"), 10);
  EXPECT_EQ(world().pack().size(), elements);
  EXPECT_EQ(reactions(), 1U);
}

TEST_F(Typist, AHalfTypedNumberKillsNothingAndTheTimelineStillReplays) {
  type(text_with("\n\n[[", "\nlifetime = 30000\n\n[["));
  retype("30000", "6000");
  EXPECT_EQ(count("slime"), 10);
  const std::uint64_t hash = world().hash();
  run("seek", "0");
  run("seek", "100000");
  EXPECT_EQ(world().hash(), hash);
}

TEST_F(Typist, ATableThatIsCutLeavesItsCellsUntilItIsPastedOrTheyAreGone) {
  type(std::string(kSlimeReaction));
  frames(1000);
  EXPECT_EQ(count("slime"), 10);
  run("workshop_add");
  EXPECT_EQ(count("slime"), 10) << "a new element is no new name for it";
  type(std::string(kSlimeReaction) + std::string(kSlimeTable));
  EXPECT_EQ(count("slime"), 10);
  run("clear");
  type("");
  EXPECT_FALSE(world().pack().find("slime"));
}

TEST_F(Typist, TheTextComesAlongIntoAPackOrAGalleryScene) {
  const std::string own = text();
  ASSERT_TRUE(editor.open("extends = 'classic'\n[elements.tar]", "tar.toml"));
  EXPECT_TRUE(world().pack().find("tar"));
  EXPECT_EQ(count("slime"), 10);
  const Item scene = editor.list(List::kGallery).at(0);
  run(scene.command, scene.argument);
  EXPECT_TRUE(world().pack().find("slime"));
  EXPECT_EQ(text(), own);
  ASSERT_TRUE(editor.open("[elements.alone]", "alone.toml"));
  EXPECT_THAT(readout().notice, testing::HasSubstr("Undo"));
}

TEST_F(Typist, AnExportThatWasEditedElsewhereIsTakenAsItIs) {
  const std::string edited = world().pack().tables().source + "\n[elements.more]\n";
  Player other;
  ASSERT_TRUE(other.editor.open(edited, "edited.toml"));
  other.run("workshop_text", "# Nothing yet.");
  EXPECT_TRUE(other.world().pack().find("more") && other.world().pack().find("slime"));
}

}  // namespace
}  // namespace scree::editor
