#include "importers/sandboxels_packing.h"

#include <array>
#include <iterator>

#include "base/catalogue.h"
#include "base/text.h"
#include "importers/importers.h"

namespace scree::importers {
namespace {

struct Token {
  char32_t code_point;
  std::string_view becomes;
  int since = 1;
};

/// What a token becomes may hold later ones, here in UTF-8.
constexpr Token kTokens[] = {
    {0xAA, ")¸", 2},  {0xBA, "rgb(", 2}, {0xA4, "],["},    {0xB0, "³³³"},     {0xBE, "\"¥§"},
    {0xBD, "},"},     {0xBC, "\":"},     {0xA1, ":false"}, {0xA5, ":true"},   {0xB6, "{\""},
    {0xAE, "\"}],["}, {0xA6, "¸©"},      {0xB3, "×××"},    {0xB8, "\"},{\""}, {0xA9, "element»"},
    {0xA7, ",\""},    {0xBB, "\":\""},   {0xD7, ",0"},
};

/// By code point; empty for one that is no token.
using Expansions = std::array<std::string, 256>;

/// Hands `take` the pieces that `text` expands to.
template <typename Take>
void expand(std::string_view text, const Expansions& expansions, Take take) {
  while (!text.empty()) {
    const std::string_view before = text;
    const char32_t code_point = take_code_point(text).value_or(0);
    const bool is_token = code_point < expansions.size() && !expansions[code_point].empty();
    take(is_token ? std::string_view(expansions[code_point])
                  : before.substr(0, before.size() - text.size()));
  }
}

/// Expanding each token fully, the last first, makes one pass over the text enough.
Expansions expansions_for(int version) {
  Expansions expansions;
  for (std::size_t i = std::size(kTokens); i > 0; --i) {
    const Token& token = kTokens[i - 1];
    if (version < token.since) continue;
    std::string whole;
    expand(token.becomes, expansions, [&](std::string_view piece) { whole += piece; });
    expansions[token.code_point] = whole;
  }
  return expansions;
}

}  // namespace

Result<std::string> unpack_sandboxels(std::string_view packed, int version) {
  const Expansions expansions = expansions_for(version);
  std::uint64_t size = 0;
  expand(packed, expansions, [&](std::string_view piece) { size += piece.size(); });
  if (size > kMaxUnpackedBytes) {
    return Error{
        tr("this Sandboxels save is too large: it unpacks to more than the limit of {limit}",
           mebibytes(kMaxUnpackedBytes))};
  }
  std::string json;
  json.reserve(static_cast<std::size_t>(size));
  expand(packed, expansions, [&](std::string_view piece) { json += piece; });
  return json;
}

}  // namespace scree::importers
