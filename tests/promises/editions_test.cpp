// Whatever the standard pack has gained since version 1 is kept from the packs written for that.
// If one of these fails, declare the addition: docs/compatibility.md, "For maintainers".
#include <gmock/gmock.h>

#include <map>
#include <set>
#include <sstream>

#include "base/toml/document.h"
#include "pack/tables.h"
#include "support/results.h"
#include "support/scratch.h"

namespace scree::test {
namespace {

using KeysAndTags = std::set<std::string>;

std::map<std::string, KeysAndTags> standard_in(const std::string& file) {
  std::map<std::string, KeysAndTags> elements;
  std::istringstream lines(contents(file));
  for (std::string id, line; lines >> id && std::getline(lines, line);) {
    std::istringstream words(line);
    for (std::string word; words >> word;) elements[id].insert(word);
  }
  return elements;
}

auto standard_of_version1() { return standard_in(SCREE_VERSION1 "standard.txt"); }

KeysAndTags keys_and_tags(const Pack& pack, const std::string& id) {
  KeysAndTags written;
  for (const detail::Node& key : pack.tables().document->find("elements")->find(id)->items) {
    if (key.key != "tags") {
      written.insert(key.key);
    } else if (key.kind == detail::Node::Kind::kText) {
      written.insert("tag:" + key.text);
    } else {
      for (const detail::Node& tag : key.items) written.insert("tag:" + tag.text);
    }
  }
  return written;
}

/// A pack that has `edition` for its second line, and names every id of today, may inherit no key
/// or tag but those that there were then.
void expect_to_inherit_only(std::map<std::string, KeysAndTags> then, const std::string& edition) {
  const Pack standard = value_of(Pack::load("standard"));
  std::string toml = "extends = 'standard'\n" + edition + "\n";
  for (int id = 1; id < standard.size(); ++id) {
    toml += "elements." + standard.info(id).id + ".thrust = 0\n";
  }
  const Pack pack = value_of(Pack::parse(toml));
  for (int number = 1; number < standard.size(); ++number) {
    const std::string& id = standard.info(number).id;
    KeysAndTags undeclared = keys_and_tags(pack, id);
    undeclared.erase("thrust");
    for (const std::string& old : then[id]) undeclared.erase(old);
    EXPECT_THAT(undeclared, testing::IsEmpty())
        << id << R"( needs "since" or "gained", with an edition that is not yet released)";
  }
}

TEST(Version1, APackThatNamesEveryIdOfTodayInheritsOnlyWhatThereWasThen) {
  const std::map<std::string, KeysAndTags> then = standard_of_version1();
  ASSERT_EQ(then.size(), 156);
  expect_to_inherit_only(then, "");
}

TEST(Version1, APacksTagJoinsOnlyTheFamiliesThatThereWereThen) {
  KeysAndTags then{"tag:powder", "tag:liquid", "tag:gas", "tag:breakable", "tag:conductor"};
  for (const auto& [id, written] : standard_of_version1()) {
    then.insert(written.begin(), written.end());
  }
  const Pack standard = value_of(Pack::load("standard"));
  std::set<std::string> today;
  for (const detail::Element& element : standard.tables().elements) {
    today.insert(element.tags.begin(), element.tags.end());
  }
  for (const std::string& tag : today) {
    const Pack pack =
        value_of(Pack::parse("extends = 'standard'\nelements.mine.tags = '" + tag + "'"));
    int members = 0;
    for (int id = 1; id < pack.size(); ++id) {
      members += detail::takes_part(pack.tables(), id, {.tag = tag}) ? 1 : 0;
    }
    EXPECT_EQ(members > 1, then.contains("tag:" + tag)) << tag;
  }
}

TEST(Version1, TheNumberKeysKeepTheirElements) {
  const Pack standard = value_of(Pack::load("standard"));
  std::string first_ten;
  for (ElementId id = 1; id <= 10; ++id) first_ten += standard.info(id).id + ' ';
  EXPECT_EQ(first_ten, "sand water stone wood fire smoke ember wall lava oil ");
  EXPECT_EQ(value_of(Pack::parse("extends = 'classic'\n[elements.mine]")).find("mine"), 8);
}

TEST(Version1Point1, ItsEditionIsClosedAndNothingOfItIsGone) {
  const Pack standard = value_of(Pack::load("standard"));
  const std::map<std::string, KeysAndTags> then = standard_in(SCREE_VERSION1_1 "standard.txt");
  for (const auto& [id, written] : then) {
    ASSERT_TRUE(standard.find(id)) << id;
    const KeysAndTags now = keys_and_tags(standard, id);
    for (const std::string& word : written)
      EXPECT_TRUE(!word.starts_with("tag:") || now.contains(word)) << id << ' ' << word;
  }
  expect_to_inherit_only(then, "edition = 2");
}

}  // namespace
}  // namespace scree::test
