// The language that the game speaks.
#pragma once

#include <string_view>

#include "scree/result.h"

namespace scree::desktop {

/// By its code, or the system's if that is empty.
Status speak(std::string_view code);

/// Of the language in use: all its sentences, and the font that has what the game's own lack.
std::string_view catalogue_in_use();
std::string_view fallback_font();

}  // namespace scree::desktop
