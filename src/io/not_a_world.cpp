#include "io/not_a_world.h"

#include <algorithm>

#include "base/catalogue.h"
#include "base/text.h"

namespace scree::io {
namespace {

using namespace std::string_view_literals;

struct OtherFormat {
  std::string_view name;
  std::size_t at;
  std::string_view signature;
};

constexpr OtherFormat kOtherPictures[] = {
    {"WebP", 8, "WEBPVP8"}, {"GIF", 0, "GIF87a"},   {"GIF", 0, "GIF89a"},    {"TIFF", 0, "II*\0"sv},
    {"TIFF", 0, "MM\0*"sv}, {"HEIC", 4, "ftyphei"}, {"AVIF", 4, "ftypavif"},
};
constexpr OtherFormat kArchives[] = {
    {"ZIP", 0, "PK\3\4"}, {"gzip", 0, "\x1F\x8B"}, {"7z", 0, "7z\xBC\xAF"}, {"RAR", 0, "Rar!\x1A"}};

constexpr std::string_view kCommonKeys[] = {
    "title",  "description", "hint",     "pack",    "size",      "seed",     "map",
    "legend", "fill",        "elements", "extends", "reactions", "solutions"};

bool has_at(std::string_view bytes, std::size_t at, std::string_view signature) {
  return bytes.size() >= at && bytes.substr(at).starts_with(signature);
}

/// Calls `test(word, next, header)` for each line, without spaces and quotes, until one passes: its
/// first word, the character after that, and whether brackets came before it.
template <typename Test>
bool any_line(std::string_view bytes, Test test) {
  const auto in_key = [](char c) {
    return c == '_' || c == '-' || (c >= '0' && c <= '9') || ((c | ' ') >= 'a' && (c | ' ') <= 'z');
  };
  while (!bytes.empty()) {
    std::string line;
    std::size_t end = 0;
    // Whatever the encoding, a key is what is left of it in ASCII.
    for (; end < bytes.size() && bytes[end] != '\n' && bytes[end] != '\r'; ++end) {
      const char c = bytes[end];
      if (c > ' ' && c < '\x7F' && c != '"') line += c;
    }
    bytes.remove_prefix(std::min(end + 1, bytes.size()));
    const auto first = std::find_if(line.begin(), line.end(), [](char c) { return c != '['; });
    const auto last = std::find_if_not(first, line.end(), in_key);
    const std::string_view whole = line;
    if (first != last && test(whole.substr(first - line.begin(), last - first),
                              last == line.end() ? '\n' : *last, first != line.begin())) {
      return true;
    }
  }
  return false;
}

bool is_common_key(std::string_view word) {
  return std::find(std::begin(kCommonKeys), std::end(kCommonKeys), word) != std::end(kCommonKeys);
}

}  // namespace

std::optional<std::string> refusal_of_format(std::string_view start) {
  // A text may start with "BM" too, but has no zeros.
  std::string_view picture = start.starts_with("BM") && has_at(start, 6, "\0\0\0\0"sv) ? "BMP" : "";
  for (const OtherFormat& format : kOtherPictures) {
    if (has_at(start, format.at, format.signature)) picture = format.name;
  }
  if (!picture.empty()) {
    return tr("Scree cannot open {format} pictures; save this one as a PNG or a JPEG", picture);
  }
  for (const OtherFormat& format : kArchives) {
    if (has_at(start, format.at, format.signature)) {
      return tr("this is a {format} archive; unpack it, and open the world inside", format.name);
    }
  }
  if (start.starts_with("%PDF-")) return tr("this is a PDF document, not a world");
  const std::string head = lower_case(start.substr(0, 256));
  const std::size_t first = head.find_first_not_of(" \t\r\n\xEF\xBB\xBF");
  if (first == head.npos || head[first] != '<') return {};
  if (head.find("<svg") != head.npos) {
    return tr("Scree cannot open {format} pictures; save this one as a PNG or a JPEG", "SVG");
  }
  if (head.find("html") == head.npos) return {};
  return tr("this is a web page, not a world; if it offers one, download that instead");
}

bool sets_a_known_key(std::string_view text) {
  return any_line(text, [](std::string_view word, char next, bool header) {
    return (next == '=' || (header && (next == ']' || next == '.'))) &&
           is_common_key(lower_case(word));
  });
}

bool attempts_toml(std::string_view text) {
  return any_line(text, [](std::string_view word, char next, bool header) {
    return next == '=' || is_common_key(word) || (header && is_common_key(lower_case(word)));
  });
}

}  // namespace scree::io
