// The font files that the build embeds. Each is empty if it found none.
#pragma once

#include <string_view>

namespace scree::desktop {

extern const std::string_view kRegularFontFile;
extern const std::string_view kStrongFontFile;

}  // namespace scree::desktop
