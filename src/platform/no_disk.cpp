// What the browser's build has in place of disk.cpp.
#include "platform/disk.h"

#include "base/catalogue.h"

namespace scree {

Result<std::string> read_file(const std::string& path, std::size_t /*limit*/,
                              StartCheck /*check*/) {
  return Error{tr("a page cannot read files by their path"), path};
}

bool is_only_a_name(const std::string& /*word*/) { return true; }

Result<std::string> find_beside(const std::string& /*file*/, const std::string& relative) {
  return read_file(relative, 0);
}

bool same_file(const std::string& a, const std::string& b) { return a == b; }

}  // namespace scree
