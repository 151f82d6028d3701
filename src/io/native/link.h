// Links, with zlib to pack and unpack them.
#pragma once

#include <string>
#include <string_view>

#include "io/link.h"

namespace scree::io {

/// "#world=…" for the bytes of a save, or an error if that would be too long.
Result<std::string> link_fragment(std::string_view save);

/// The bytes in a link, for `open_scene`.
Result<std::string> read_link(std::string_view link);

}  // namespace scree::io
