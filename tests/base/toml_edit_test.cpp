#include <gmock/gmock.h>

#include <functional>

#include "base/toml/edit.h"

namespace scree::detail {
namespace {

using Change = std::function<void(Node&)>;

Node parsed(const std::string& text) {
  Result<Node> document = parse_toml(text, "");
  EXPECT_TRUE(document && fold_keys(*document)) << text;
  return document ? *document : Node{};
}

/// Whatever order its keys are in.
std::string canonical(const Node& node) {
  std::vector<std::string> parts;
  parts.reserve(node.items.size());
  const bool is_table = node.kind == Node::Kind::kTable;
  for (const Node& item : node.items) parts.push_back((is_table ? item.key : "") + canonical(item));
  if (is_table) std::sort(parts.begin(), parts.end());
  return parts.empty() ? toml_value(node) : testing::PrintToString(parts);
}

std::string changed(const std::string& text, const Change& change) {
  Node wanted = parsed(text);
  change(wanted);
  const std::string result = rewritten(text, parsed(text), wanted);
  EXPECT_EQ(canonical(parsed(result)), canonical(wanted)) << result;
  return result;
}

Node& goo(Node& document) { return *document.find("elements")->find("goo"); }

TEST(Rewriting, ChangesOnlyTheValue) {
  const auto heavier = [](Node& all) { goo(all).set("density", number_node(0.5)); };
  EXPECT_EQ(changed("# Mine.\n[Elements.goo]\n  Density  =  9   # = \"heavy\"\n", heavier),
            "# Mine.\n[Elements.goo]\n  Density  =  0.5   # = \"heavy\"\n");
  EXPECT_EQ(changed("[elements.goo]\nname = '# [a]'\n\n# Next.\n[elements.b]\n", heavier),
            "[elements.goo]\nname = '# [a]'\ndensity = 0.5\n\n# Next.\n[elements.b]\n");
}

TEST(Rewriting, KeepsEveryCommentHoweverTheTableIsLaidOut) {
  const Change changes[] = {
      [](Node& all) { goo(all).find("when_hot")->set("at", number_node(7)); },
      [](Node& all) { goo(all).remove("when_hot"); },
      [](Node& all) { goo(all).set("tags", text_node("new")); },
      [](Node& all) { goo(all).set("glow", flag_node(true)); },
      [](Node& all) { all.find("elements")->set("other", goo(all)); },
  };
  for (const char* text : {
           "[elements.goo] #1\nwhen_hot = { at = 1 } #2\ntags = [ #3\n 'a]',\n]",
           "[elements.goo] #1\r\nwhen_hot.at = 1 #2\r\n#3\r\n",
           "[elements.goo]\ntags = '''\n[x]\n''' #1\n[elements.goo.when_hot] #2\nat = 1 #3\n",
           "[elements] #1\ngoo = { when_hot.at = 1 } #2\n#3",
           "elements.goo.when_hot.at = 1 #1\n#2\n\"elements\" . 'goo' . x = 2 #3\n",
           "#1\nelements = { goo = { when_hot = { at = 1 } } } #2\n#3\n",
       }) {
    for (const Change& change : changes) {
      const std::string result = changed(text, change);
      for (const char* comment : {"#1", "#2", "#3"})
        EXPECT_THAT(result, testing::HasSubstr(comment)) << text;
    }
  }
}

TEST(Rewriting, AddsAndTakesOutTheTablesOfAList) {
  const std::string text =
      "# One.\n[[r]]\na = 1\n\n# Two.\n[[r]]\na = 2\n\n[[r]]\na = 3 # Three.\n";
  EXPECT_EQ(
      changed(text, [](Node& all) { all.items[0].items.erase(all.items[0].items.begin() + 1); }),
      "# One.\n[[r]]\na = 1\n\n[[r]]\na = 3 # Three.\n");
  const auto longer = [](Node& all) { all.items[0].items.push_back(all.items[0].items[0]); };
  EXPECT_EQ(changed(text, longer), text + "\n[[r]]\na = 1\n");
  EXPECT_EQ(changed("r = [{ a = 1 }]", longer), "r = [\n  { a = 1 },\n  { a = 1 },\n]\n");
}

TEST(Statements, AreFoundInAnyStartOfAText) {
  const std::string text = "[[a.\"b]\"]] # c\nd = [{ e = '''f\n''' }, # g\n \"\\\"\"]\nh.i = 1\n";
  for (std::size_t length = 0; length <= text.size(); ++length) {
    for (const Statement& one : statements_of(text.substr(0, length))) {
      EXPECT_LE(one.value, one.value_end);
      EXPECT_LE(one.value_end, one.end);
      EXPECT_LE(one.end, length);
    }
  }
  EXPECT_EQ(statements_of(text).back().path, (KeyPath{"a", "b]", "0", "h", "i"}));
}

}  // namespace
}  // namespace scree::detail
