// The snapshots that undo and rewind hold between them, and the memory that they take.
#pragma once

#include <cstddef>
#include <list>
#include <memory>

#include "scree/world.h"

namespace scree {

/// A snapshot that counts against its `SnapshotPool` for as long as anyone holds it.
using SharedSnapshot = std::shared_ptr<const Snapshot>;

/// Must outlive every `SharedSnapshot` that it hands out.
class SnapshotPool {
 public:
  SnapshotPool() = default;
  SnapshotPool(const SnapshotPool&) = delete;
  SnapshotPool& operator=(const SnapshotPool&) = delete;
  ~SnapshotPool() = default;

  /// Shares all that it can with the snapshot last taken or restored.
  SharedSnapshot take(const World& world);
  Status restore(const SharedSnapshot& snapshot, World& world);

  /// Never less than the true figure: each snapshot is charged what it adds to the one before it.
  [[nodiscard]] std::size_t bytes() const { return bytes_; }

 private:
  struct Entry {
    Snapshot snapshot;
    std::size_t bytes = 0;
  };
  using Place = std::list<Entry>::iterator;

  void charge(Place place);
  void release(Place place);

  std::list<Entry> entries_;  ///< Each follows the one that it was taken from.
  Place latest_ = entries_.end();
  std::size_t bytes_ = 0;
};

}  // namespace scree
