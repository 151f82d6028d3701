// Which importer some bytes are for. All inline, so that a shell can ask before it loads any.
#pragma once

#include <cstdint>
#include <string_view>

namespace scree::importers {

/// A Sandspiel scene is a PNG, and shows itself only once that is decoded.
enum class Kind : std::uint8_t { kNone, kPowderToy, kSandboxels, kPng, kJpeg };

/// Goes by the first few bytes, so the rest may be damaged, or of a version that is refused.
inline Kind kind_of(std::string_view start) {
  using namespace std::string_view_literals;
  if (start.starts_with("\x89PNG")) return Kind::kPng;
  if (start.starts_with("\xFF\xD8\xFF")) return Kind::kJpeg;
  if (start.starts_with("OPS") || start.starts_with("PSv") || start.starts_with("fuC")) {
    // No key of a scene starts like this, but a text might. A save has a small number here.
    if (start.size() < 6 || static_cast<std::uint8_t>(start[5]) < ' ') return Kind::kPowderToy;
  }
  // JSON starts with a brace, as TOML never does. Byte-order marks and UTF-16 are skipped.
  const std::size_t first = start.find_first_not_of(" \t\r\n\xEF\xBB\xBF\xFF\xFE\0"sv);
  return first != start.npos && start[first] == '{' ? Kind::kSandboxels : Kind::kNone;
}

}  // namespace scree::importers
