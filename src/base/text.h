// Text that people type and strangers send.
#pragma once

#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <optional>
#include <string>
#include <string_view>

#include "scree/color.h"
#include "scree/result.h"

namespace scree {

std::string join(std::initializer_list<std::string_view> parts);
std::string_view trimmed(std::string_view text);
/// Takes what comes before the first `separator` off `text`, with the separator.
std::string_view take_until(std::string_view& text, char separator);

/// Digits with an optional minus, and nothing else but spaces around them.
std::optional<std::int64_t> parse_integer(std::string_view text);

/// Takes one code point off the front of `text`, or one byte and nothing if it is not UTF-8.
std::optional<char32_t> take_code_point(std::string_view& text);
void append_code_point(std::string& text, char32_t code_point);

/// The start of `text`, without splitting a character.
std::string_view first_characters(std::string_view text, std::size_t count);

int count_line_ends(std::string_view text);

/// Whether a file that starts with these bytes cannot be text.
bool is_binary(std::string_view start);

/// A file's text as UTF-8 with LF line ends, from UTF-8 or UTF-16 with any line ends.
Result<std::string> decode_text(std::string_view bytes, const std::string& file);

/// One line that is safe to show anywhere: valid UTF-8 with no control characters.
std::string printable(std::string_view text);
bool is_printable_ascii(std::string_view text);

/// A user's word for a message: printable, cut short, and in quotes.
std::string in_quotes(std::string_view word);

/// Changes ASCII letters only, whatever the locale.
std::string lower_case(std::string_view text);

/// A name in lower case and without spaces, hyphens or underscores, for comparing with another.
std::string name_key(std::string_view name);

/// A file's name without its folder and its extension.
std::string_view stem_of(std::string_view file_name);

/// From "rrggbb" or "rgb" in any letter case, with or without a # before it.
std::optional<Color> parse_hex_color(std::string_view text);

/// As "#rrggbb".
std::string hex_color(Color color);

/// The shortest decimal that reads back as the same number.
std::string decimal(double number);

/// "4 MiB", for a whole number of them.
std::string mebibytes(std::size_t bytes);

}  // namespace scree
