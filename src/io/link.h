// Links that hold a whole world: SITE#world=BASE64URL(gzip(abridged save)), without padding. The
// gzip is the caller's: native/link.h has zlib's, and a page has the browser's.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>

#include "scree/result.h"

namespace scree::io {

/// The longest fragment that is made. Browsers take more, but little that carries a link does.
inline constexpr std::size_t kMaxLinkLength = std::size_t{256} << 10;

/// "#world=…" for a gzipped save, or an error if that would be too long.
Result<std::string> fragment_holding(std::string_view packed);

/// Whether some text, in any encoding, has a link to a world or its fragment, even one that mail
/// has escaped or wrapped.
bool is_link(std::string_view text);

/// What the first link holds, still gzipped. Words that follow it leave stray bytes at the end. Its
/// address is ignored, and never contacted.
std::string packed_in(std::string_view link);

}  // namespace scree::io
