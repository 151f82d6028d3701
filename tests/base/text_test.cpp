#include "base/text.h"

#include <gmock/gmock.h>

namespace scree::test {
namespace {

std::string decoded(std::string_view bytes) {
  const Result<std::string> text = decode_text(bytes, "f");
  return text ? *text : text.error().describe();
}

std::string utf16(const std::u16string& units, bool big_endian) {
  std::string bytes;
  for (const char16_t unit : u'\uFEFF' + units) {
    bytes += static_cast<char>(big_endian ? unit >> 8 : unit);
    bytes += static_cast<char>(big_endian ? unit : unit >> 8);
  }
  return bytes;
}

TEST(Utf8, EveryCodePointComesBack) {
  for (char32_t c = 0; c <= 0x10FFFF; c = c == 0xD7FF ? 0xE000 : c + 1) {
    std::string text;
    append_code_point(text, c);
    std::string_view rest = text;
    ASSERT_EQ(take_code_point(rest), c);
    ASSERT_TRUE(rest.empty());
  }
}

TEST(Utf8, WhatIsInvalidIsTakenAByteAtATimeAndRefusedWithItsLine) {
  for (const std::string bad : {"\x80", "\xC0\xAF", "\xE0\x80\xAF", "\xED\xA0\x80", "\xE2\x82",
                                "\xF4\x90\x80\x80", "\xF8\x88\x80\x80\x80"}) {
    std::string_view rest = bad;
    EXPECT_EQ(take_code_point(rest), std::nullopt);
    EXPECT_EQ(rest.size(), bad.size() - 1);
    EXPECT_EQ(decoded("é\n" + bad), "f:2: this is not UTF-8 text; save the file as UTF-8");
  }
  EXPECT_EQ(printable("é\xFFé"), "é\uFFFDé");
}

TEST(Utf16, IsReadInEitherOrderWithPairs) {
  for (const bool big_endian : {false, true}) {
    EXPECT_EQ(decoded(utf16(u"aé€\r\n🔥", big_endian)), "aé€\n🔥");
  }
}

TEST(Utf16, HalfAPairOrHalfAUnitIsRefusedWithItsLine) {
  for (const std::u16string& half :
       {std::u16string{0xD83D}, {0xD83D, 'a'}, {0xDD25}, {0xD83D, 0xD83D, 0xDD25}}) {
    EXPECT_THAT(decoded(utf16(u"a\n" + half, false)), testing::StartsWith("f:2: this is not"));
  }
  EXPECT_THAT(decoded(utf16(u"a\n", false) + 'b'), testing::StartsWith("f:2: this is binary"));
}

TEST(Decimal, IsTheShortestThatReadsBackTheSame) {
  const std::pair<double, const char*> cases[]{{0, "0"},
                                               {100, "100"},
                                               {-0.5, "-0.5"},
                                               {4.18, "4.18"},
                                               {0.00002, "0.00002"},
                                               {2e6, "2000000"},
                                               {1e-12, "1e-12"},
                                               {0.1 + 0.2, "0.30000000000000004"}};
  for (const auto& [number, text] : cases) EXPECT_EQ(decimal(number), text);
}

}  // namespace
}  // namespace scree::test
