#include <fcntl.h>
#include <io.h>
#include <sys/stat.h>
#include <windows.h>

#include <algorithm>
#include <cerrno>
#include <filesystem>
#include <random>

#include "base/catalogue.h"
#include "platform/native/write_file.h"

namespace scree {
namespace {

namespace fs = std::filesystem;

fs::path folder_of(const fs::path& file) {
  return file.has_parent_path() ? file.parent_path() : ".";
}

/// On failure `errno` says why.
bool write_draft(const fs::path& draft, std::string_view bytes) {
  const int file =
      _wopen(draft.c_str(), _O_CREAT | _O_EXCL | _O_WRONLY | _O_BINARY, _S_IREAD | _S_IWRITE);
  if (file < 0) return false;
  int count = 1;
  for (; !bytes.empty() && count > 0; bytes.remove_prefix(std::max(count, 0)))
    count = _write(file, bytes.data(),
                   static_cast<unsigned>(std::min<std::size_t>(bytes.size(), 1 << 30)));
  const bool is_whole = bytes.empty() && _commit(file) == 0;
  const int cause = errno;
  _close(file);
  errno = cause;
  return is_whole;
}

}  // namespace

Status check_writable(const std::string& path) {
  const fs::path file(path);
  std::error_code ignored;
  if (path.empty()) return write_error(path, ENOENT);
  if (fs::is_directory(file, ignored)) return write_error(path, EISDIR);
  if (!fs::is_directory(folder_of(file), ignored))
    return Error{tr("cannot write the file: its folder does not exist"), path};
  constexpr int kMayWrite = 2;
  if (fs::exists(file, ignored) && _waccess(file.c_str(), kMayWrite) != 0)
    return write_error(path, errno);
  return Done{};
}

Status write_file(const std::string& path, std::string_view bytes) {
  if (Status writable = check_writable(path); !writable) return writable;
  const fs::path target(path);
  const fs::path draft =
      folder_of(target) / (".scree-" + std::to_string(GetCurrentProcessId()) + '-' +
                           std::to_string(std::random_device{}()) + ".tmp");
  Error error;
  if (!write_draft(draft, bytes)) {
    error = write_error(path, errno);
  } else if (MoveFileExW(draft.c_str(), target.c_str(),
                         MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH) != 0) {
    return Done{};
  } else {
    const std::string cause = std::system_category().message(static_cast<int>(GetLastError()));
    error = {tr("cannot write the file: {cause}", cause), path};
  }
  DeleteFileW(draft.c_str());
  return error;
}

}  // namespace scree
