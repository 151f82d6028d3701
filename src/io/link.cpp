#include "io/link.h"

#include <cstdint>
#include <optional>

#include "base/catalogue.h"

namespace scree::io {
namespace {

constexpr std::string_view kLinkMarker = "#world=";
constexpr std::string_view kBase64Url =
    "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";

std::string to_base64(std::string_view bytes) {
  std::string text;
  std::uint32_t bits = 0;
  int count = 0;
  for (const char byte : bytes) {
    bits = bits << 8 | static_cast<unsigned char>(byte);
    for (count += 8; count >= 6; count -= 6) text += kBase64Url[bits >> (count - 6) & 63];
  }
  if (count > 0) text += kBase64Url[bits << (6 - count) & 63];
  return text;
}

/// Mail that wraps a link in one of its own escapes it once more each time.
constexpr int kMostEscapings = 3;

/// The ASCII of some text, whatever its encoding, with its percent escapes undone.
std::string unescaped_ascii(std::string_view bytes) {
  const auto hex = [](char c) {
    return std::string_view("0123456789abcdef").find(static_cast<char>(c | ' '));
  };
  std::string text;
  for (const char byte : bytes) {
    if (byte == '\0' || (byte & 0x80) != 0) continue;
    text += byte;
    for (int times = 0; times < kMostEscapings && text.size() >= 3; ++times) {
      const std::size_t start = text.size() - 3;
      if (text[start] != '%') break;
      const std::size_t high = hex(text[start + 1]);
      const std::size_t low = hex(text[start + 2]);
      if (high == text.npos || low == text.npos) break;
      text.resize(start);
      if (high < 8) text += static_cast<char>(high * 16 + low);
    }
  }
  return text;
}

/// Takes out what mail puts in a long line: spaces, line breaks, the > before a quoted line, and
/// the = at the end of one that goes on.
std::string unwrapped(std::string_view text) {
  std::string whole;
  bool line_start = true;
  for (const char c : text) {
    const bool line_end = c == '\n' || c == '\r';
    if (line_end && whole.ends_with('=') && !whole.ends_with(kLinkMarker)) whole.pop_back();
    const bool skipped = c <= ' ' || (line_start && c == '>');
    line_start = line_end || (line_start && skipped);
    if (!skipped) whole += c;
  }
  return whole;
}

/// What follows the first link's marker, to the end of the text.
std::optional<std::string> after_marker(std::string_view bytes) {
  const std::string text = unwrapped(unescaped_ascii(bytes));
  const std::size_t marker = text.find(kLinkMarker);
  if (marker == text.npos) return {};
  std::string_view rest = std::string_view(text).substr(marker + kLinkMarker.size());
  // The source of a mail spells = as =3D. No gzip starts so.
  if (rest.starts_with("3D")) rest.remove_prefix(2);
  return std::string(rest);
}

/// Stops at the first punctuation.
std::string from_base64(std::string_view text) {
  std::string bytes;
  std::uint32_t bits = 0;
  int count = 0;
  for (const char c : text) {
    const std::size_t digit = kBase64Url.find(c);
    if (digit == kBase64Url.npos) break;
    bits = bits << 6 | static_cast<std::uint32_t>(digit);
    if (count += 6; count >= 8) bytes += static_cast<char>(bits >> (count -= 8));
  }
  return bytes;
}

}  // namespace

Result<std::string> fragment_holding(std::string_view packed) {
  if (packed.size() <= (kMaxLinkLength - kLinkMarker.size()) / 4 * 3)
    return std::string(kLinkMarker) + to_base64(packed);
  return Error{
      tr("this world is too large for a link, which holds {limit} characters; share it as a file",
         kMaxLinkLength)};
}

bool is_link(std::string_view text) { return after_marker(text).has_value(); }

std::string packed_in(std::string_view link) {
  return from_base64(after_marker(link).value_or(""));
}

}  // namespace scree::io
