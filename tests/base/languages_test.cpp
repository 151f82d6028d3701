#include "base/languages.h"

#include <gtest/gtest.h>

#include "base/plural_rule.h"

namespace scree {
namespace {

TEST(Language, IsTheFirstOfThePreferencesThatThereIs) {
  EXPECT_EQ(best_language("fr-CH,de_AT.UTF-8:en").code, "de");
  EXPECT_EQ(best_language("pt").code, "pt_BR");
  EXPECT_EQ(best_language("zh-Hans-SG").code, "zh_CN");
  EXPECT_EQ(best_language("zh-TW, es-419").code, "es");
  EXPECT_EQ(best_language("en-GB,de").code, "en");
  EXPECT_EQ(best_language("C").code, "en");
}

TEST(PluralRule, IsReadAsC) {
  constexpr const char* kPolish =
      "(n==1 ? 0 : n%10>=2 && n%10<=4 && (n%100<10 || n%100>=20) ? 1 : 2)";
  for (const auto& [count, form] : {std::pair{1, 0}, {2, 1}, {5, 2}, {12, 2}, {22, 1}, {0, 2}})
    EXPECT_EQ(plural_form(kPolish, count), form) << count;
  EXPECT_EQ(plural_form("(n > 1)", 0), 0);
  EXPECT_EQ(plural_form("(n != 1)", 0), 1);
  EXPECT_EQ(plural_form("n % 0", 7), 0);
}

}  // namespace
}  // namespace scree
