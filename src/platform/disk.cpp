#include "platform/disk.h"

#include <algorithm>
#include <cerrno>
#include <cstdio>
#include <filesystem>
#include <memory>

#include "base/catalogue.h"
#include "base/text.h"

namespace scree {

namespace fs = std::filesystem;

namespace {

std::FILE* open_to_read(const std::string& path) {
#ifdef _WIN32
  return _wfopen(fs::path(path).c_str(), L"rb");
#else
  return std::fopen(path.c_str(), "rb");
#endif
}

}  // namespace

Result<std::string> read_file(const std::string& path, std::size_t limit, StartCheck check) {
  const auto failure = [&] {
    return Error{tr("cannot read the file: {cause}", std::generic_category().message(errno)), path};
  };
  const Error too_large{tr("the file is larger than the limit of {limit}", mebibytes(limit)), path};
  std::error_code unknown;
  const std::uintmax_t size = fs::file_size(path, unknown);
  if (!unknown && size > limit) return too_large;

  const auto close = [](std::FILE* open) { std::fclose(open); };
  const std::unique_ptr<std::FILE, decltype(close)> file(open_to_read(path), close);
  if (!file) return failure();
  std::string bytes;
  std::string block(std::size_t{1} << 16, '\0');
  while (std::feof(file.get()) == 0) {
    const std::size_t count = std::fread(block.data(), 1, block.size(), file.get());
    if (std::ferror(file.get()) != 0) return failure();
    if (bytes.size() + count > limit) return too_large;
    bytes.append(block, 0, count);
    const std::uintmax_t least = unknown ? bytes.size() : size;
    if (const Status good = check == nullptr ? Done{} : check(bytes, least); !good) {
      return Error{good.error().message, path, good.error().line};
    }
    if (least > bytes.capacity()) bytes.reserve(least);
  }
  return bytes;
}

bool is_only_a_name(const std::string& word) {
  std::error_code ignored;
  return word.find_first_of("./\\") == word.npos && !fs::exists(word, ignored);
}

Result<std::string> find_beside(const std::string& file, const std::string& relative) {
  std::string portable = relative;
  std::replace(portable.begin(), portable.end(), '\\', '/');
  // Windows would open a path that starts with two slashes over the network.
  if (portable.starts_with("//") || portable.find("://") != portable.npos ||
      portable.find('\0') != portable.npos) {
    return Error{tr("{path} is not a path on this computer", in_quotes(relative))};
  }
  const fs::path path = fs::path(file).parent_path() / portable;
  std::error_code ignored;
  if (!fs::is_regular_file(path, ignored)) {
    return Error{tr("cannot find {name}: there is no file {path}", in_quotes(relative),
                    printable(path.string()))};
  }
  return path.generic_string();
}

bool same_file(const std::string& a, const std::string& b) {
  std::error_code ignored;
  return fs::equivalent(a, b, ignored);
}

}  // namespace scree
