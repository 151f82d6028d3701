#include "platform/native/write_file.h"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <filesystem>
#include <random>

#include "base/catalogue.h"

namespace scree {
namespace {

namespace fs = std::filesystem;

/// Closes a file descriptor, and leaves `errno` as it was.
class Descriptor {
 public:
  explicit Descriptor(int number) : number_(number) {}
  Descriptor(const Descriptor&) = delete;
  Descriptor& operator=(const Descriptor&) = delete;
  ~Descriptor() {
    const int cause = errno;
    if (number_ >= 0) close(number_);
    errno = cause;
  }
  [[nodiscard]] int get() const { return number_; }

 private:
  int number_;
};

/// Where a chain of links ends, whether or not there is a file there yet.
fs::path follow_links(fs::path path) {
  constexpr int kMaxLinks = 40;
  std::error_code no_link;
  for (int i = 0; i < kMaxLinks; ++i) {
    const fs::path next = fs::read_symlink(path, no_link);
    if (no_link) break;
    path = path.parent_path() / next;
  }
  return path;
}

fs::path folder_of(const fs::path& file) {
  return file.has_parent_path() ? file.parent_path() : ".";
}

bool write_all(const Descriptor& file, std::string_view bytes) {
  if (file.get() < 0) return false;
  while (!bytes.empty()) {
    const ssize_t count =
        write(file.get(), bytes.data(), std::min(bytes.size(), std::size_t{1} << 30));
    if (count < 0 && errno != EINTR) return false;
    if (count > 0) bytes.remove_prefix(count);
  }
  return true;
}

/// `old` is the file to be replaced, or null.
bool write_durably(const Descriptor& file, std::string_view bytes, const struct stat* old) {
  if (file.get() < 0) return false;
  if (old != nullptr) {
    // Some file systems have no owners or permissions, and only root may give a file away.
    [[maybe_unused]] const int owned = fchown(file.get(), old->st_uid, old->st_gid);
    fchmod(file.get(), old->st_mode & 0777);
  }
  return write_all(file, bytes) && fsync(file.get()) == 0;
}

/// Makes a new file at `draft` that holds `bytes`. On failure `errno` says why.
bool write_draft(const fs::path& draft, std::string_view bytes, const struct stat* old) {
#ifdef O_TMPFILE
  // A file that gets its name only once it is whole leaves no litter if the program is killed.
  const Descriptor unnamed(open(folder_of(draft).c_str(), O_TMPFILE | O_WRONLY | O_CLOEXEC, 0666));
  if (unnamed.get() >= 0) {
    if (!write_durably(unnamed, bytes, old)) return false;
    const std::string handle = "/proc/self/fd/" + std::to_string(unnamed.get());
    if (linkat(AT_FDCWD, handle.c_str(), AT_FDCWD, draft.c_str(), AT_SYMLINK_FOLLOW) == 0) {
      return true;
    }
  }
#endif
  const Descriptor named(open(draft.c_str(), O_CREAT | O_EXCL | O_WRONLY | O_CLOEXEC, 0666));
  return write_durably(named, bytes, old);
}

}  // namespace

Status check_writable(const std::string& path) {
  struct stat old {};
  if (stat(path.c_str(), &old) == 0) {
    if (S_ISDIR(old.st_mode)) return write_error(path, EISDIR);
    // Renaming would get round a file that was made read-only on purpose.
    if (access(path.c_str(), W_OK) != 0) return write_error(path, errno);
    if (!S_ISREG(old.st_mode)) return Done{};
  } else if (errno != ENOENT || path.empty()) {
    return write_error(path, errno);
  }
  if (access(folder_of(follow_links(path)).c_str(), W_OK | X_OK) == 0) return Done{};
  if (errno == ENOENT) return Error{tr("cannot write the file: its folder does not exist"), path};
  return write_error(path, errno);
}

Status write_file(const std::string& path, std::string_view bytes) {
  if (Status writable = check_writable(path); !writable) return writable;
  struct stat old {};
  const bool exists = stat(path.c_str(), &old) == 0;
  if (exists && !S_ISREG(old.st_mode)) {
    // A pipe or a device has no old content to protect, and must not be replaced.
    if (write_all(Descriptor(open(path.c_str(), O_WRONLY | O_CLOEXEC)), bytes)) return Done{};
    return write_error(path, errno);
  }

  const fs::path target = follow_links(path);
  const fs::path draft = folder_of(target) / (".scree-" + std::to_string(getpid()) + '-' +
                                              std::to_string(std::random_device{}()) + ".tmp");
  if (!write_draft(draft, bytes, exists ? &old : nullptr) ||
      rename(draft.c_str(), target.c_str()) != 0) {
    const int cause = errno;
    unlink(draft.c_str());
    return write_error(path, cause);
  }
  // Makes the new name outlast a power cut, where the file system can.
  const Descriptor folder(open(folder_of(target).c_str(), O_RDONLY | O_CLOEXEC));
  if (folder.get() >= 0) fsync(folder.get());
  return Done{};
}

}  // namespace scree
