#include "desktop/files/store.h"

#include "base/catalogue.h"
#include "platform/disk.h"
#include "platform/native/write_file.h"
#include "scree/save.h"

namespace scree::desktop {
namespace {

constexpr std::size_t kMaxSmallFileBytes = std::size_t{1} << 20;

std::string read_small_file(const Path& path) {
  Result<std::string> text = read_file(path.string(), kMaxSmallFileBytes);
  return text ? std::move(*text) : std::string();
}

Status write_with_folders(const Path& path, std::string_view bytes) {
  std::error_code error;
  create_directories(path.parent_path(), error);
  if (error)
    return Error{tr("cannot make the folder: {why}", error.message()), path.parent_path().string()};
  return write_file(path.string(), bytes);
}

}  // namespace

std::string Store::read(const std::string& name) const {
  // Release 1.0 kept them with the worlds.
  std::error_code unknown;
  return read_small_file((exists(settings_ / name, unknown) ? settings_ : data_) / name);
}

Status Store::write(const std::string& name, std::string_view text) const {
  return write_with_folders(settings_ / name, text);
}

std::vector<Store::Card> Store::cards() const {
  std::vector<Card> found;
  std::error_code error;
  for (std::filesystem::directory_iterator entry(worlds_, error), end; entry != end;
       entry.increment(error)) {
    const Path& path = entry->path();
    if (path.extension() == ".card") found.push_back({path.stem().string(), read_small_file(path)});
  }
  return found;
}

// The card is written last and removed first, so that a card always has its world.
Status Store::keep(const std::string& key, std::string_view save, std::string_view card) const {
  Status written = write_with_folders(worlds_ / (key + ".scree"), save);
  if (!written) return written;
  return write_file((worlds_ / (key + ".card")).string(), card);
}

Result<std::string> Store::fetch(const std::string& key) const {
  return read_file((worlds_ / (key + ".scree")).string(), kMaxSaveBytes);
}

Status Store::relabel(const std::string& key, std::string_view ending,
                      std::string_view card) const {
  const std::string path = (worlds_ / (key + ".card")).string();
  if (!file_ends_with(path, ending)) return Error{tr("another window has changed that world")};
  return write_file(path, card);
}

void Store::forget(const std::string& key, std::string_view ending) const {
  if (!ending.empty() && !file_ends_with((worlds_ / (key + ".card")).string(), ending)) return;
  std::error_code ignored;
  remove(worlds_ / (key + ".card"), ignored);
  remove(worlds_ / (key + ".scree"), ignored);
}

}  // namespace scree::desktop
