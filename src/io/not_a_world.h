// Tells a player what a file is, when it was never meant to be a world.
#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace scree::io {

/// The refusal for a file that starts as a well-known format does.
std::optional<std::string> refusal_of_format(std::string_view start);

/// Whether a line of some text sets one of the keys that nearly every scene or pack has.
bool sets_a_known_key(std::string_view text);

/// Whether some text that is not TOML has anything that tries to be.
bool attempts_toml(std::string_view text);

}  // namespace scree::io
