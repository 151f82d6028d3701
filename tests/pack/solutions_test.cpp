// Reading solutions, and the cycles that `scree check` warns of.
#include <gmock/gmock.h>

#include "pack/cycles.h"
#include "pack/warnings.h"
#include "support/scratch.h"

namespace scree::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

std::vector<std::string> messages(const std::vector<Error>& warnings) {
  std::vector<std::string> lines;
  lines.reserve(warnings.size());
  for (const Error& warning : warnings) lines.push_back(warning.message);
  return lines;
}

Result<Pack> with_broth(const std::string& solutions) {
  return Pack::parse(
      "edition = 2\nextends = 'standard'\nelements.broth.movement = "
      "'liquid'\nelements.leaves.movement = 'powder'\nsolutions = [" +
      solutions + "]");
}

TEST(Solution, ThatCannotWorkIsLeftOutWithTheReason) {
  const std::size_t inherited = value_of(Pack::load("standard")).tables().solutions.size();
  const std::pair<const char*, const char*> cases[]{
      {"{ of = 'leaves', in = 'water' }", "needs \"becomes\""},
      {"{ of = 'leaves', in = 'sand', becomes = 'broth' }", "\"sand\" is no liquid"},
      {"{ of = 'steam', in = 'water', becomes = 'broth' }", "\"steam\" is no powder or solid"},
      {"{ of = 'leaves', in = 'water', becomes = 'brine' }", "another solution"},
      {"{ of = 'leaves', in = 'brine', becomes = 'broth' }", "itself a solution"},
      {"{ of = 'broth', in = 'broth' }", "its own solvent"}};
  for (const auto& [toml, reason] : cases) {
    const Pack pack = value_of(with_broth(toml));
    EXPECT_THAT(messages(detail::find_warnings(pack)), ElementsAre(HasSubstr(reason)));
    EXPECT_EQ(pack.tables().solutions.size(), inherited);
  }
}

TEST(Solution, ReplacesAnInheritedOneOfTheSamePair) {
  const Pack pack =
      value_of(with_broth("{ of = 'salt', in = 'water', becomes = 'brine', solubility = 0.5 }"));
  EXPECT_THAT(detail::find_warnings(pack), IsEmpty());
  const auto& all = pack.tables().solutions;
  const auto is_salt = [&](const detail::Solution& solution) {
    return solution.of == pack.find("salt");
  };
  ASSERT_EQ(std::count_if(all.begin(), all.end(), is_salt), 1);
  EXPECT_THAT(std::find_if(all.begin(), all.end(), is_salt)->solubility,
              ElementsAre(detail::kWholeCell / 2));
}

TEST(Solution, WithABadValueIsAnError) {
  EXPECT_THAT(with_broth("{ of = 'broth' }").error().message, HasSubstr("\"in\""));
  EXPECT_THAT(with_broth("{ of = 'broth', in = 'water', share = 0 }").error().message,
              HasSubstr("\"share\""));
  EXPECT_THAT(with_broth("{ of = 'broth', in = 'water', indicator = [] }").error().message,
              HasSubstr("1 to 15"));
}

std::vector<std::string> cycles(const std::string& reactions,
                                const std::string& elements = "c = {}") {
  return messages(
      detail::find_cycles(value_of(Pack::parse("reactions = [" + reactions +
                                               "]\n[elements]\na = {}\nb = {}\n" + elements))
                              .tables()));
}

TEST(Cycle, ThatLosesOrMakesMatterIsSpeltOut) {
  const std::string joins = "{ between = ['a', 'b'], into = ['c', 'empty'] }";
  EXPECT_THAT(cycles(joins, "c.when_hot = { at = 90, into = 'a' }"),
              ElementsAre(HasSubstr("loses matter: a + b → c → a")));
  EXPECT_THAT(cycles("{ between = ['a', 'empty'], into = ['c', 'c'] }",
                     "c = { lifetime = 9, decays_into = 'a' }"),
              ElementsAre(HasSubstr("makes matter: a → c + c → a + c")));
  EXPECT_THAT(cycles(joins + ", { between = ['c', 'empty'], into = ['a', 'same'] }"),
              ElementsAre(HasSubstr("loses")));
}

TEST(Cycle, ThatBalancesOrIsMeantDrawsNoWarning) {
  const std::string joins = "{ between = ['a', 'b'], into = ['c', 'empty'] }";
  EXPECT_THAT(cycles(joins), IsEmpty());
  EXPECT_THAT(cycles(joins + ", { between = ['c', 'empty'], into = ['a', 'b'] }"), IsEmpty());
  EXPECT_THAT(cycles(joins, "c.when_hot = { at = 90, into = 'a', gives_off = 'b' }"), IsEmpty());
  EXPECT_THAT(cycles("{ between = ['a', 'b'], into = ['c', 'empty'], unbalanced = true }",
                     "c.when_hot = { at = 90, into = 'a' }"),
              IsEmpty());
}

}  // namespace
}  // namespace scree::test
