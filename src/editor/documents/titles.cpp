#include "editor/documents/titles.h"

#include <algorithm>

#include "base/catalogue.h"
#include "base/text.h"

namespace scree::editor {
namespace {

constexpr std::size_t kMaxTitleBytes = 80;

}  // namespace

std::string size_label(Size size) { return tr("{width} × {height}", size.width, size.height); }

std::string tidy_title(std::string_view title) {
  title = trimmed(title);
  std::size_t length = std::min(title.size(), kMaxTitleBytes);
  // The cut must not fall inside a character.
  while (length > 0 && length < title.size() && (title[length] & 0xC0) == 0x80) --length;
  return length == 0 ? tr("Untitled") : printable(title.substr(0, length));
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
