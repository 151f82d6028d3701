// Reading users' files. In a browser there are none, and every read fails.
#pragma once

#include <cstddef>
#include <string>

#include "scree/result.h"

namespace scree::detail {

/// The bytes of a file, which may be a pipe. A larger one than `limit` is refused.
Result<std::string> read_file(const std::string& path, std::size_t limit);

/// Whether anything is at this path.
bool path_exists(const std::string& path);

/// Where `relative` leads from the folder of `file`. It must be an ordinary file there.
Result<std::string> find_beside(const std::string& file, const std::string& relative);

bool same_file(const std::string& a, const std::string& b);

}  // namespace scree::detail
