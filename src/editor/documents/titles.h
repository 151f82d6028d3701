// What worlds and their files are called.
#pragma once

#include <string>
#include <string_view>

#include "scree/geometry.h"

namespace scree::editor {

/// Such as "320 × 180".
std::string size_label(Size size);

/// One short line without control characters, whatever a file called itself.
std::string tidy_title(std::string_view title);

/// A name that any file system accepts.
std::string file_name_for(std::string_view title, std::string_view extension);

}  // namespace scree::editor
