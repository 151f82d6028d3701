// Saves: all the state of a world, and its pack, as the bytes of a .scree file.
#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <string>
#include <string_view>

#include "scree/scene.h"

namespace scree {

/// The largest save that is read. That of any world within the limits is smaller.
inline constexpr std::size_t kMaxSaveBytes = std::size_t{1} << 30;

/// The same world gives the same bytes on every machine. `open_scene` takes them back.
std::string save(const World& world, const Caption& caption = {});

/// Makes the bytes that `save` would, from a snapshot: on any thread, or a little in each frame.
class SaveWriter {
 public:
  explicit SaveWriter(Snapshot snapshot, const Caption& caption = {});
  SaveWriter(SaveWriter&& other) noexcept;
  SaveWriter& operator=(SaveWriter&& other) noexcept;
  ~SaveWriter();

  /// Does about a millisecond of the work. Returns false once none is left.
  bool write_some();
  /// Does the rest, and gives up the bytes. Call it once.
  std::string finish();

 private:
  struct Impl;
  std::unique_ptr<Impl> impl_;
};

}  // namespace scree
