#include "base/text.h"

// The checked half of the library throws.
#include <utf8/unchecked.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <iterator>

#include "base/catalogue.h"

#include "base/annex.h"

namespace scree {
namespace {

constexpr char32_t kReplacement = 0xFFFD;
constexpr std::size_t kLongestQuote = 60;

/// Includes the marks that reorder text or break a line, which can disguise a name.
bool is_control(char32_t c) {
  return c < 0x20 || (c >= 0x7F && c < 0xA0) || (c >= 0x2028 && c <= 0x202E) ||
         (c >= 0x2066 && c <= 0x2069);
}

/// ASCII that stays as it is in decoded text.
bool is_plain(char c) { return c != '\0' && c != '\r' && (c & 0x80) == 0; }

bool is_utf16(std::string_view bytes) {
  return bytes.starts_with("\xFF\xFE") || bytes.starts_with("\xFE\xFF");
}

/// Half of a surrogate pair comes out as invalid UTF-8, and half of a unit as a zero.
std::string from_utf16(std::string_view bytes, bool big_endian) {
  std::u16string units((bytes.size() + 1) / 2, 0);
  for (std::size_t i = 0; i < bytes.size() / 2; ++i) {
    units[i] = static_cast<unsigned char>(bytes[2 * i + (big_endian ? 0 : 1)]) << 8 |
               static_cast<unsigned char>(bytes[2 * i + (big_endian ? 1 : 0)]);
  }
  // The library would pair a first half with whatever follows it, even the end.
  for (std::size_t i = 0; i < units.size(); ++i) {
    if ((units[i] & 0xFC00) == 0xD800 && (units[i + 1] & 0xFC00) != 0xDC00) units[i] = 0xDC00;
  }
  std::string text;
  utf8::unchecked::utf16to8(units.begin(), units.end(), std::back_inserter(text));
  return text;
}

}  // namespace

std::string_view trimmed(std::string_view text) {
  constexpr std::string_view kSpace = " \t\r\n";
  text.remove_prefix(std::min(text.find_first_not_of(kSpace), text.size()));
  return text.substr(0, text.find_last_not_of(kSpace) + 1);
}

std::string join(std::initializer_list<std::string_view> parts) {
  std::string text;
  for (const std::string_view part : parts) text += part;
  return text;
}

std::string_view take_until(std::string_view& text, char separator) {
  const std::string_view head = text.substr(0, text.find(separator));
  text.remove_prefix(std::min(head.size() + 1, text.size()));
  return head;
}

std::optional<std::int64_t> parse_integer(std::string_view text) {
  text = trimmed(text);
  std::int64_t value = 0;
  const char* const start = text.data();
  const char* const end = start + text.size();
  const std::from_chars_result read = std::from_chars(start, end, value);
  if (read.ec != std::errc{} || read.ptr != end) return {};
  return value;
}

std::optional<char32_t> take_code_point(std::string_view& text) {
  if (const char first = text.front(); (first & 0x80) == 0) {
    text.remove_prefix(1);
    return first;
  }
  const std::string_view start = text.substr(0, 4);
  if (utf8::find_invalid(start.begin(), start.end()) == start.begin()) {
    text.remove_prefix(1);
    return std::nullopt;
  }
  std::string_view::const_iterator next = start.begin();
  const char32_t code_point = utf8::unchecked::next(next);
  text.remove_prefix(next - start.begin());
  return code_point;
}

void append_code_point(std::string& text, char32_t code_point) {
  utf8::unchecked::append(code_point, std::back_inserter(text));
}

std::string_view first_characters(std::string_view text, std::size_t count) {
  if (text.size() <= count) return text;
  std::string_view rest = text;
  for (; count > 0 && !rest.empty(); --count) take_code_point(rest);
  return text.substr(0, text.size() - rest.size());
}

int count_line_ends(std::string_view text) {
  return static_cast<int>(std::count(text.begin(), text.end(), '\n'));
}

bool is_binary(std::string_view start) {
  constexpr std::size_t kSample = 4096;
  return !is_utf16(start) && start.substr(0, kSample).find('\0') != std::string_view::npos;
}

Result<std::string> decode_text(std::string_view bytes, const std::string& file) {
  std::string converted;
  if (is_utf16(bytes)) {
    converted = from_utf16(bytes, bytes.front() == '\xFE');
    bytes = converted;
  }
  while (bytes.starts_with("\xEF\xBB\xBF")) bytes.remove_prefix(3);
  if (bytes.ends_with('\x1A')) bytes.remove_suffix(1);  // The end-of-file mark of DOS tools.
  const bool binary = bytes.find('\0') != std::string_view::npos;

  std::string text;
  text.reserve(bytes.size());
  while (!bytes.empty()) {
    std::size_t plain = 0;
    while (plain < bytes.size() && is_plain(bytes[plain])) ++plain;
    text += bytes.substr(0, plain);
    bytes.remove_prefix(plain);
    if (bytes.empty()) break;
    const auto c = take_code_point(bytes);
    if (!c || *c == 0) {
      return Error{binary ? tr("this is binary data, not TOML text")
                          : tr("this is not UTF-8 text; save the file as UTF-8"),
                   file, 1 + count_line_ends(text)};
    }
    if (*c == '\r' && (bytes.starts_with('\n') || bytes.starts_with("\r\n"))) continue;
    append_code_point(text, *c == '\r' ? '\n' : *c);
  }
  return text;
}

bool is_printable_ascii(std::string_view text) {
  return std::all_of(text.begin(), text.end(), [](char c) { return c >= ' ' && c <= '~'; });
}

std::string printable(std::string_view text) {
  if (is_printable_ascii(text)) return std::string(text);
  std::string safe;
  while (!text.empty()) {
    const char32_t c = take_code_point(text).value_or(kReplacement);
    const bool space = c == '\n' || c == '\t' || c == '\r';
    append_code_point(safe, space ? ' ' : is_control(c) ? kReplacement : c);
  }
  return safe;
}

std::string in_quotes(std::string_view word) {
  const std::string_view start = first_characters(word, kLongestQuote);
  return '"' + printable(start) + (start.size() == word.size() ? "\"" : "…\"");
}

std::string lower_case(std::string_view text) {
  std::string lower(text);
  for (char& c : lower) {
    if (c >= 'A' && c <= 'Z') c = static_cast<char>(c - 'A' + 'a');
  }
  return lower;
}

std::string name_key(std::string_view name) {
  std::string key;
  while (!name.empty()) {
    const char32_t c = take_code_point(name).value_or(kReplacement);
    if (c != ' ' && c != 0xA0 && c != '-' && c != '_') append_code_point(key, c);
  }
  return lower_case(key);
}

std::string_view stem_of(std::string_view file_name) {
  file_name.remove_prefix(file_name.find_last_of("/\\") + 1);
  return file_name.substr(0, file_name.rfind('.'));
}

std::optional<Color> parse_hex_color(std::string_view text) {
  constexpr std::string_view kHex = "0123456789abcdef";
  if (text.starts_with('#')) text.remove_prefix(1);
  if (text.size() != 3 && text.size() != 6) return std::nullopt;
  const std::string digits = lower_case(text);
  if (digits.find_first_not_of(kHex) != digits.npos) return std::nullopt;
  const std::size_t width = digits.size() / 3;
  const auto part = [&](std::size_t i) {
    return static_cast<std::uint8_t>(kHex.find(digits[i * width]) * 16 +
                                     kHex.find(digits[i * width + width - 1]));
  };
  return Color{part(0), part(1), part(2)};
}

std::string hex_color(Color color) {
  std::string text = "#";
  for (const int part : {color.red, color.green, color.blue}) {
    for (const int digit : {part >> 4, part & 15}) text += "0123456789abcdef"[digit];
  }
  return text;
}

SCREE_ANNEX(any_decimal) std::string any_decimal(double number) {
  std::array<char, 32> digits{};
  for (int precision = 15; precision <= 17; ++precision) {
    std::snprintf(digits.data(), digits.size(), "%.*g", precision, number);
    if (std::strtod(digits.data(), nullptr) == number) break;
  }
  std::string text = digits.data();
  std::replace(text.begin(), text.end(), ',', '.');  // The host may have set a locale.
  return text;
}

std::string decimal(double number) {
  // Most are short, and are written many times faster from whole numbers.
  constexpr std::int64_t kParts = 1'000'000'000;
  const double size = std::abs(number);
  const std::int64_t parts = size < 1e6 ? std::llround(size * kParts) : -1;
  if (static_cast<double>(parts) / kParts != size) return any_decimal(number);
  std::string fraction = std::to_string(kParts + parts % kParts);
  fraction.erase(fraction.find_last_not_of('0') + 1).front() = '.';
  return join(
      {number < 0 ? "-" : "", std::to_string(parts / kParts), fraction == "." ? "" : fraction});
}

std::string mebibytes(std::size_t bytes) { return tr("{number} MiB", bytes >> 20); }

}  // namespace scree
