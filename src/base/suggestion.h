// What a misspelt word was meant to be.
#pragma once

#include <span>
#include <string>
#include <string_view>

namespace scree {

/// The known word that `word` is a slip for, or else nothing.
std::string_view nearest_word(std::string_view word, std::span<const std::string_view> known);

/// A message about an unknown word, with its nearest match, or else a short list in full.
std::string with_suggestion(const std::string& problem, std::string_view word,
                            std::span<const std::string_view> known);

}  // namespace scree
