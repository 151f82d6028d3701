// What a misspelt word was meant to be.
#pragma once

#include <span>
#include <string>
#include <string_view>

namespace scree {

/// The end of a message about an unknown word: its nearest match, or else a short list in full.
std::string suggestion(std::string_view word, std::span<const std::string_view> known);

}  // namespace scree
