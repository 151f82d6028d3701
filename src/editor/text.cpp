#include "editor/text.h"

#include <algorithm>
#include <charconv>

#include "pack/text.h"

namespace scree::editor {
namespace {

constexpr std::size_t kMaxTitleBytes = 80;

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

std::string size_label(int width, int height) {
  return join({std::to_string(width), " × ", std::to_string(height)});
}

std::string tidy_title(std::string_view title) {
  title = trimmed(title);
  std::size_t length = std::min(title.size(), kMaxTitleBytes);
  // The cut must not fall inside a character.
  while (length > 0 && length < title.size() && (title[length] & 0xC0) == 0x80) --length;
  return length == 0 ? "Untitled" : detail::printable(title.substr(0, length));
}

std::string file_name_for(std::string_view title, std::string_view extension) {
  std::string name = tidy_title(title);
  for (char& letter : name) {
    if (std::string_view("/\\:*?\"<>|").find(letter) != std::string_view::npos) letter = '-';
  }
  if (name[0] == '.') name[0] = '-';
  return name.append(extension);
}

}  // namespace scree::editor
