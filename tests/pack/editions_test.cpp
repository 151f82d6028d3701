// Packs written for version 1, under a standard pack that has grown since.
#include <gmock/gmock.h>

#include "pack/source.h"
#include "pack/tables.h"
#include "pack/warnings.h"
#include "support/scratch.h"

namespace scree::test {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;

constexpr std::string_view kFutureStandard = R"(
extends = "classic"

[elements.water]
viscosity = 0.1
conducts_current = true
tags = ["wet", "moderator"]
gained = { viscosity = 2, conducts_current = 2, "tag:moderator" = 2 }

[elements.stone]
when_hot = { at = 900, into = "sand", residue = "Uranium", residue_chance = 0.5 }
gained = { when_hot = 2 }

[elements.uranium]
since = 2
color = "#00ff00"
movement = "powder"
tags = ["fissile", "wet"]

[elements.neutron]
since = 2
lifetime = 9
decays_into = "uranium"

[elements.ray]
since = 2
travels = { through = ["uranium", "tag:fissile", "tag:moderator"], ends_as = "uranium" }

[[reactions]]
between = ["neutron", "uranium"]
into = ["uranium", "fire"]

[[reactions]]
between = ["ray", "tag:fissile"]
into = ["neutron", "same"]

[[reactions]]
between = ["neutron", "tag:moderator"]
into = ["empty", "same"]
)";

Result<Pack> resolve_in_future(const std::string& toml, const std::string& file = "",
                               std::string_view standard = kFutureStandard) {
  const std::vector<detail::EmbeddedFile> built_in{detail::embedded_packs().front(),
                                                   {"standard", "standard.toml", standard}};
  return detail::resolve_pack(value_of(detail::parse_pack_document(toml, file)),
                              detail::PackLookup::kDisk, built_in);
}

Pack extending_future(const std::string& toml) {
  return value_of(resolve_in_future("extends = 'standard'\n" + toml));
}

const detail::Element& defined(const Pack& pack, const std::string& id) {
  return pack.tables().elements[pack.find(id).value()];
}

/// Those after the classic seven.
std::vector<std::string> later_ids(const Pack& pack) {
  std::vector<std::string> ids;
  for (int id = 8; id < pack.size(); ++id) ids.push_back(pack.info(id).id);
  return ids;
}

/// The numbers of the reactions that take an element or make it.
std::vector<int> reactions_with(const Pack& pack, const std::string& name) {
  const ElementId id = pack.find(name).value();
  std::vector<int> numbers;
  int number = 0;
  for (const detail::Reaction& reaction : pack.tables().reactions) {
    const auto& [a, b] = reaction.sides;
    if (takes_part(pack.tables(), id, a) || takes_part(pack.tables(), id, b) || a.into == id ||
        b.into == id) {
      numbers.push_back(number);
    }
    ++number;
  }
  return numbers;
}

std::vector<std::string> advice_on(const Pack& pack) {
  std::vector<std::string> lines;
  for (const Error& warning : detail::find_warnings(pack)) lines.push_back(warning.describe());
  return lines;
}

const std::string kOwnUranium = R"([elements.ore]
lifetime = 5
decays_into = "uranium"
[elements.uranium]
jitter = 3
[[reactions]]
between = ["uranium", "fire"]
into = ["ore", "same"]
)";

TEST(Editions, AnOldPacksElementIsItsOwnAndInheritsNothing) {
  const Pack pack = extending_future(kOwnUranium);
  EXPECT_THAT(later_ids(pack), ElementsAre("standard_uranium", "neutron", "ray", "ore", "uranium"));
  EXPECT_EQ(detail::element_source(pack, *pack.find("uranium")),
            "[elements.uranium]\njitter = 3\n");
  EXPECT_EQ(defined(pack, "ore").decays_into, pack.find("uranium"));
  EXPECT_THAT(reactions_with(pack, "uranium"), ElementsAre(3));
  EXPECT_THAT(
      advice_on(pack),
      ElementsAre(
          R"(line 5: "uranium" is this pack's own, and the newer built-in element of that name is )"
          R"("standard_uranium" here; to change that one instead, put "edition = 2" at the top)"));
}

TEST(Editions, TheNewcomerKeepsWorkingUnderAnotherId) {
  const Pack pack = extending_future(kOwnUranium);
  const ElementId newcomer = pack.find("standard_uranium").value();
  EXPECT_EQ(pack.info(newcomer).movement, Movement::kPowder);
  EXPECT_THAT(reactions_with(pack, "standard_uranium"), ElementsAre(0, 1));
  EXPECT_EQ(defined(pack, "neutron").decays_into, newcomer);
  EXPECT_EQ(defined(pack, "stone").when_hot->residue, newcomer);
  const detail::Travel& ray = *defined(pack, "ray").travels;
  EXPECT_EQ(ray.ends_as, newcomer);
  EXPECT_TRUE(ray.through[newcomer]);
  EXPECT_FALSE(ray.through[*pack.find("uranium")]);
}

TEST(Editions, TheOtherIdIsNeverOneOfThePacksOwn) {
  const Pack pack = extending_future("[elements.uranium]\n[elements.standard_uranium]");
  EXPECT_THAT(later_ids(pack),
              ElementsAre("standard_uranium_", "neutron", "ray", "uranium", "standard_uranium"));
  EXPECT_THAT(reactions_with(pack, "standard_uranium"), IsEmpty());
}

TEST(Editions, AnOldPacksTagIsItsOwnUnlessItWasBuiltInThen) {
  const Pack pack = extending_future(R"(elements.mine.tags = ["Fissile", "moderator", "wet"]
    reactions = [{ between = ["fire", "tag:fissile"], into = ["smoke", "same"] },
                 { between = ["smoke", "tag:wet"], into = ["empty", "same"] }])");
  EXPECT_THAT(reactions_with(pack, "mine"), ElementsAre(3, 4));
  EXPECT_THAT(reactions_with(pack, "uranium"), ElementsAre(0, 1, 4));
  EXPECT_THAT(reactions_with(pack, "water"), ElementsAre(2, 4));
  EXPECT_FALSE(defined(pack, "ray").travels->through[*pack.find("mine")]);
  EXPECT_THAT(advice_on(pack),
              Contains(HasSubstr(R"(line 2: the tag "fissile" is this pack's own)")));
}

TEST(Editions, AnAmendedElementGoesWithoutWhatItHasGained) {
  for (const std::string change : {"lifetime = 50", "movement = 'powder'", "tags = 'mine'"}) {
    const Pack pack = extending_future("[elements.water]\n" + change);
    const detail::Element& water = defined(pack, "water");
    EXPECT_EQ(water.viscosity, 0);
    EXPECT_FALSE(water.conducts_current);
    EXPECT_TRUE(water.extinguishes);
    EXPECT_THAT(water.tags, Not(Contains("moderator")));
    EXPECT_THAT(water.tags, Contains(change.starts_with("tags") ? "mine" : "wet"));
    EXPECT_EQ(pack.tables().reactions.size(), 2);
    EXPECT_THAT(advice_on(pack),
                Contains(HasSubstr(R"(line 2: "water" goes without "viscosity")")));
  }
  EXPECT_THAT(error_of(resolve_in_future(
                  "edition = 2\nextends = 'standard'\nelements.water.lifetime = 50")),
              HasSubstr("cannot have both"));
}

TEST(Editions, ANewLookCostsAnElementNothing) {
  const Pack pack = extending_future("[elements.water]\ncolor = '#f00'\nname = 'Wine'");
  EXPECT_TRUE(defined(pack, "water").conducts_current);
  EXPECT_THAT(advice_on(pack), IsEmpty());
}

TEST(Editions, ANewPackAmendsWhatIsNewAndJoinsItsFamilies) {
  const Pack pack = extending_future(
      "edition = 2\nelements.uranium.jitter = 3\nelements.water.density = 90\nelements.mine.tags = "
      "'fissile'");
  EXPECT_THAT(later_ids(pack), ElementsAre("uranium", "neutron", "ray", "mine"));
  EXPECT_EQ(defined(pack, "uranium").jitter, 3);
  EXPECT_EQ(defined(pack, "uranium").info.movement, Movement::kPowder);
  EXPECT_TRUE(defined(pack, "water").conducts_current);
  EXPECT_THAT(reactions_with(pack, "mine"), ElementsAre(1));
  EXPECT_THAT(advice_on(pack), IsEmpty());
}

TEST(Editions, EachPackOfAChainHasItsOwn) {
  const Scratch folder;
  const std::string top = folder.write("top.toml", "");
  folder.write("old.toml", "extends = 'standard'\n" + kOwnUranium);
  for (const std::string edition : {"1", "2"}) {
    const Pack pack = value_of(resolve_in_future(
        "extends = 'old.toml'\nelements.uranium.density = 7\nedition = " + edition, top));
    EXPECT_EQ(detail::element_source(pack, *pack.find("uranium")),
              "[elements.uranium]\njitter = 3\ndensity = 7\n");
  }
  folder.write("new.toml",
               "edition = 2\nextends = 'standard'\nelements.ore.emits = "
               "'uranium'\nelements.water.viscosity = 0.5");
  const Pack pack = value_of(resolve_in_future(
      "extends = 'new.toml'\nelements = { uranium = {}, water.lifetime = 5 }", top));
  EXPECT_EQ(defined(pack, "ore").emits, pack.find("standard_uranium"));
  EXPECT_EQ(defined(pack, "water").viscosity, detail::kCertain / 2);
}

TEST(Editions, ASaveCarriesThePackAsItWasResolved) {
  const Pack pack =
      extending_future("edition = 1\n" + kOwnUranium + "[elements.water]\nlifetime = 5");
  const Pack again = value_of(Pack::parse(pack.tables().source));
  EXPECT_EQ(again.tables().source, pack.tables().source);
  EXPECT_THAT(again.tables().source,
              Not(testing::AnyOf(testing::HasSubstr("edition"), testing::HasSubstr("since"),
                                 testing::HasSubstr("gained"))));
  EXPECT_THAT(reactions_with(again, "uranium"), ElementsAre(2));
}

TEST(Editions, TheWorkshopEditsThePackAsItIs) {
  for (const std::string start : {"", "edition = 1\n", "edition = 2\n"}) {
    const Pack pack = value_of(
        detail::edit_pack(extending_future(""), start + "elements.uranium.tags = 'fissile'"));
    EXPECT_THAT(later_ids(pack), ElementsAre("uranium", "neutron", "ray"));
    EXPECT_THAT(reactions_with(pack, "uranium"), ElementsAre(0, 1));
  }
  const Pack pack =
      value_of(detail::edit_pack(extending_future(kOwnUranium), "elements.uranium.jitter = 9"));
  EXPECT_THAT(reactions_with(pack, "uranium"), ElementsAre(3));
}

TEST(Editions, MistakesNameTheirCause) {
  EXPECT_THAT(error_of(Pack::parse("\nedition = 99")),
              HasSubstr("line 2: the pack is of edition 99, and needs a newer Scree"));
  EXPECT_THAT(error_of(Pack::parse("edition = '1.0'")), HasSubstr("must be a whole number from 1"));
  EXPECT_THAT(error_of(Pack::parse("editon = 1")), HasSubstr(R"(did you mean "edition"?)"));
  EXPECT_THAT(error_of(Pack::parse("elements.a.since = 2")), HasSubstr(R"(unknown key "since")"));
  EXPECT_THAT(error_of(resolve_in_future("extends = 'standard'", "", "elements.a.gained.drag = 2")),
              HasSubstr(R"("a" needs the key "drag")"));
}

}  // namespace
}  // namespace scree::test
