// Writing a file without ever harming the one that is there.
#pragma once

#include <string>
#include <string_view>

#include "scree/result.h"

namespace scree {

/// Replaces the file at `path` in one step, once all of `bytes` are on the disk. If it fails or
/// the program is killed, the old file is whole. Except on Windows, a link is followed and
/// permissions are kept.
Status write_file(const std::string& path, std::string_view bytes);

/// False if it cannot be read.
bool file_ends_with(const std::string& path, std::string_view ending);

/// Finds now, before long work, what would certainly stop `write_file`.
Status check_writable(const std::string& path);

/// `cause` is a value of `errno`.
Error write_error(const std::string& path, int cause);

}  // namespace scree
