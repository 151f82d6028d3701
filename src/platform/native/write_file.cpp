// What is the same on every platform.
#include "platform/native/write_file.h"

#include <filesystem>
#include <fstream>

#include "base/catalogue.h"

namespace scree {

Error write_error(const std::string& path, int cause) {
  return {tr("cannot write the file: {cause}", std::generic_category().message(cause)), path};
}

bool file_ends_with(const std::string& path, std::string_view ending) {
  std::string found(ending.size(), '\0');
  const auto length = static_cast<std::streamsize>(ending.size());
  std::ifstream file(std::filesystem::path(path), std::ios::binary);
  return file.seekg(-length, std::ios::end).read(found.data(), length) && found == ending;
}

}  // namespace scree
