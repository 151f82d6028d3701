#include "io/link.h"

#include <cstdint>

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

/// The length of a space or a line break that mail has put in a link, or of a browser's escape for
/// it.
std::size_t gap_at(std::string_view text) {
  for (const std::string_view gap :
       {" ", "\t", "\n", "\r", "%20", "%09", "%0A", "%0a", "%0D", "%0d"}) {
    if (text.starts_with(gap)) return gap.size();
  }
  return 0;
}

/// Stops at whatever follows the link.
std::string from_base64(std::string_view text) {
  std::string bytes;
  std::uint32_t bits = 0;
  int count = 0;
  for (; !text.empty(); text.remove_prefix(1)) {
    while (const std::size_t gap = gap_at(text)) text.remove_prefix(gap);
    const std::size_t digit = text.empty() ? kBase64Url.npos : kBase64Url.find(text[0]);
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

bool is_link(std::string_view text) { return text.find(kLinkMarker) != text.npos; }

std::string packed_in(std::string_view link) {
  return is_link(link) ? from_base64(link.substr(link.find(kLinkMarker) + kLinkMarker.size())) : "";
}

}  // namespace scree::io
