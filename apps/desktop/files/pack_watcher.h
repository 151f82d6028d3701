// Notices when a pack file is changed by another program.
#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "platform/desktop/folders.h"
#include "scree/pack.h"

namespace scree::desktop {

class PackWatcher {
 public:
  /// With an empty path, nothing ever changes.
  explicit PackWatcher(std::string path);

  /// After a change, the pack or why it does not load. `now` is in seconds.
  std::optional<Result<Pack>> poll(double now);

 private:
  struct Stamp {
    std::filesystem::file_time_type time;
    std::uintmax_t size = 0;
    bool operator==(const Stamp&) const = default;
  };
  [[nodiscard]] Stamp stamp() const;

  std::string path_;
  Stamp loaded_;
  Stamp last_seen_;
  double last_look_ = 0;
};

}  // namespace scree::desktop
