#include "desktop/files/pack_watcher.h"

#include <utility>

namespace scree::desktop {

PackWatcher::PackWatcher(std::string path)
    : path_(std::move(path)), loaded_(stamp()), last_seen_(loaded_) {}

PackWatcher::Stamp PackWatcher::stamp() const {
  std::error_code missing;
  return {std::filesystem::last_write_time(path_, missing),
          std::filesystem::file_size(path_, missing)};
}

std::optional<Result<Pack>> PackWatcher::poll(double now) {
  constexpr double kSecondsBetweenLooks = 0.2;
  if (path_.empty() || now - last_look_ < kSecondsBetweenLooks) return std::nullopt;
  last_look_ = now;
  // A file that is half written could load without some elements, and empty their cells. So it
  // must look the same twice.
  const Stamp before = std::exchange(last_seen_, stamp());
  if (last_seen_ != before || last_seen_ == loaded_) return std::nullopt;
  loaded_ = last_seen_;
  return Pack::load(path_);
}

}  // namespace scree::desktop
