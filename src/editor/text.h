// Small things done to text, without the streams and locales that would swell the web's download.
#pragma once

#include <cstdint>
#include <initializer_list>
#include <optional>
#include <string>
#include <string_view>

namespace scree::editor {

std::string join(std::initializer_list<std::string_view> parts);
std::string_view trimmed(std::string_view text);
/// Takes what comes before the first `separator` off `text`, with the separator.
std::string_view take_until(std::string_view& text, char separator);

/// Digits with an optional minus, and nothing else but spaces around them.
std::optional<std::int64_t> parse_integer(std::string_view text);

/// Such as "320 × 180".
std::string size_label(int width, int height);

/// One short line without control characters, whatever a file called itself.
std::string tidy_title(std::string_view title);

/// A name that any file system accepts.
std::string file_name_for(std::string_view title, std::string_view extension);

}  // namespace scree::editor
