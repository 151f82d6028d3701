// Links that hold a whole world: SITE#world=BASE64URL(gzip(save)), without padding.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>

#include "scree/result.h"

namespace scree::io {

/// The longest fragment that is made. Browsers take more, but little that carries a link does.
inline constexpr std::size_t kMaxLinkLength = std::size_t{256} << 10;

/// "#world=…" for the bytes of a save, or an error if that would be too long.
Result<std::string> link_fragment(std::string_view save);

/// Whether some text is a link to a world, or its fragment.
bool is_link(std::string_view text);

/// The bytes in a link, for `open_scene`. Its address is ignored, and never contacted.
Result<std::string> read_link(std::string_view link);

}  // namespace scree::io
