// What the browser's build has in place of disk.cpp.
#include "pack/disk.h"

namespace scree::detail {

Result<std::string> read_file(const std::string& path, std::size_t /*limit*/) {
  return Error{"a page cannot read files by their path", path};
}

bool path_exists(const std::string& /*path*/) { return false; }

Result<std::string> find_beside(const std::string& /*file*/, const std::string& relative) {
  return read_file(relative, 0);
}

bool same_file(const std::string& a, const std::string& b) { return a == b; }

}  // namespace scree::detail
