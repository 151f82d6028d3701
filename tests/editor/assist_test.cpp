// Colours, completion and help in the workshop's text.
#include "editor/player.h"

namespace scree::editor {
namespace {

/// The caret is at the bar.
Advice advice(const std::string& text) {
  static const Player kPlayer;
  const std::size_t caret = text.find('|');
  return kPlayer.editor.workshop_advice(text.substr(0, caret), text.substr(caret + 1));
}

/// The last line, once the first suggestion has been taken.
std::string completed(std::string text) {
  const Advice given = advice(text);
  if (given.suggestions.empty()) return "nothing";
  text.replace(text.find('|') - given.before, given.before + 1 + given.after,
               given.suggestions[0].text);
  return text.substr(text.rfind('\n') + 1);
}

TEST(Completion, KnowsTheKeysOfEachTable) {
  EXPECT_EQ(completed("[elements.a]\nflam|"), "flammability = ");
  EXPECT_EQ(completed("[elements.a]\ncolor = '#fff'\nDEN|sty = 3"), "density = 3");
  EXPECT_EQ(completed("[elements.a]\nwhen_hot = { at = 3, lat| }"),
            "when_hot = { at = 3, latent_heat =  }");
  EXPECT_EQ(completed("[elements.a]\nwhen_hot.in|"), "when_hot.into = ");
  EXPECT_EQ(completed("[elements.a]\nrules = [\n  { before = '@' },\n  { mir|"), "  { mirrors = ");
  EXPECT_EQ(completed("[[reactions]]\n\nbet|"), "between = ");
  EXPECT_EQ(completed("[elements.a]\n[rea|"), "[[reactions]]");
  EXPECT_EQ(completed("[elements.a]\nfireball|"), "blast = ") << "by its meaning";
  EXPECT_EQ(completed("[elements.a]\n# flam|"), "nothing");
}

TEST(Completion, KnowsTheValuesOfEachKey) {
  EXPECT_EQ(completed("[elements.a]\nmovement = li|"), "movement = \"liquid\"");
  EXPECT_EQ(completed("[elements.a]\nburns_into = \"emb|\""), "burns_into = \"ember\"");
  EXPECT_EQ(completed("[elements.a]\nburning = |"), "burning = true");
  EXPECT_EQ(completed("[[reactions]]\nbetween = ['sand', 'tag:liq|"),
            "between = ['sand', \"tag:liquid\"");
  EXPECT_EQ(completed("[elements.a]\nburns_into = \"ember\"|"), "nothing");
  EXPECT_FALSE(advice("[elements.a]\nburning = true|").eager);
}

TEST(Help, IsTheMeaningOfTheKeyAtTheCaret) {
  const std::string help =
      "repose: The slope of a powder's pile. At 90 it falls, but never topples. From 10 to 90 "
      "degrees";
  EXPECT_EQ(advice("[elements.a]\nrep|ose = 3").help, help);
  EXPECT_EQ(advice("[elements.a]\nrepose = 3|").help, help);
  EXPECT_EQ(advice("[elements.a]\nrepose = 3\n|").help, "");
}

TEST(Highlighting, TellsThePartsOfALineApart) {
  const auto parts = [](std::string_view line) {
    std::string marked;
    for (const Token& token : Editor::highlight(line))
      marked += std::string(token.text.size(), " chktn"[static_cast<int>(token.kind)]);
    return marked;
  };
  EXPECT_EQ(parts("[elements.a] # b, c"), "hhhhhhhhhhhhhcccccc");
  EXPECT_EQ(parts("a.b = { c = -1.5, d = '#é' } # e"), "kkk     k   nnnn  k   ttttt   ccc");
}

TEST(Advice, IsGivenAnywhereInAnyText) {
  const std::string text =
      "a\n[[elements.a.rules]]\nwhere = { é = [\"x\\\"\", # }\n 1]}}] = ,\n[[\n'''x";
  for (std::size_t caret = 0; caret <= text.size(); ++caret) {
    const Advice given = advice(std::string(text).insert(caret, "|"));
    EXPECT_LE(given.before, caret);
    EXPECT_LE(caret + given.after, text.size());
  }
}

}  // namespace
}  // namespace scree::editor
