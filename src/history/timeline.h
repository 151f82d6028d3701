// Rewind: a snapshot now and then, and the edits in between. Any step is reached exactly, by
// replaying from the snapshot before it.
#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "history/snapshot_pool.h"
#include "world/operations.h"

namespace scree {

/// It counts ticks: the steps that the player watched. Unlike the world's own count, they run on
/// through an undo and stand still while the world rests.
class Timeline {
 public:
  /// Two minutes, memory permitting.
  static constexpr int kMaxTicks = 120 * 60;

  explicit Timeline(SnapshotPool& snapshots) : snapshots_(snapshots) {}

  /// These change the world and record it. They require that it is not `rewound`.
  void step(World& world);
  Status apply(Operation operation, World& world);
  /// Goes on from a snapshot of the world as it is.
  void mark(const World& world);

  /// Goes to `position` ticks after the oldest, with the edits that were made at that tick.
  Status seek(int position, World& world);
  [[nodiscard]] bool rewound() const { return now_ < end_; }
  [[nodiscard]] bool recording() const { return !keyframes_.empty(); }
  /// Makes the tick that was sought the present.
  void drop_future();

  [[nodiscard]] int length() const { return static_cast<int>(end_ - start()); }
  [[nodiscard]] int position() const { return static_cast<int>(now_ - start()); }
  /// The memory that the edits take. `SnapshotPool` counts the snapshots.
  [[nodiscard]] std::size_t bytes() const;
  /// Forgets the oldest keyframe, unless it is the only one or holds the tick that is shown.
  bool drop_oldest();
  /// Forgets everything, and records nothing for `ticks` or until the next `mark`.
  void clear(int ticks = 0);

 private:
  struct TimedEdit {
    std::int64_t tick;
    Operation edit;
  };
  struct Keyframe {
    std::int64_t tick;
    SharedSnapshot snapshot;
    std::vector<TimedEdit> edits{};
    std::size_t bytes = 0;
    std::int64_t reach = 0;
  };

  [[nodiscard]] std::int64_t start() const {
    return keyframes_.empty() ? end_ : keyframes_.front().tick;
  }
  [[nodiscard]] bool needs_snapshot(const World& world) const;

  SnapshotPool& snapshots_;
  std::vector<Keyframe> keyframes_;
  std::int64_t now_ = 0;
  std::int64_t end_ = 0;
  std::int64_t idle_until_ = 0;
  bool rested_ = false;  ///< The world has taken steps that were not recorded.
};

}  // namespace scree
