// What a misspelt word was meant to be.
#pragma once

#include <span>
#include <string>
#include <string_view>

namespace scree {

/// The known word that `word` is a slip for, or else nothing. One wrong letter is allowed, and
/// another for each `letters_a_slip` of its length.
std::string_view nearest_word(std::string_view word, std::span<const std::string_view> known,
                              int letters_a_slip = 3);

/// A message about an unknown word, with its nearest match, or else a short list in full.
std::string with_suggestion(const std::string& problem, std::string_view word,
                            std::span<const std::string_view> known);

}  // namespace scree
