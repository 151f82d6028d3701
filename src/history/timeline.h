// Rewind: a snapshot now and then, and the operations in between. Any moment is reached exactly, by
// replaying from the snapshot before it.
#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "history/snapshot_pool.h"
#include "world/operations.h"

namespace scree {

/// Tells apart the worlds that one history has seen. Undoing New, Open or Clear leads into another.
using WorldId = int;

/// It counts ticks: one for each step that the player watched, and at least one for each edit, so
/// that the moment before an edit can always be had. A world at rest takes none.
class Timeline {
 public:
  /// Two minutes, memory permitting.
  static constexpr int kMaxTicks = 120 * 60;
  /// What the moment before an edit lasts if the world stood still, so that a slider can hit it.
  static constexpr int kStillTicks = 20;

  explicit Timeline(SnapshotPool& snapshots) : snapshots_(snapshots) {}

  // These record what happens to the world. They require that it is not `rewound`.

  void note_step(const World& world);
  /// Ends the present moment. What is applied next makes the following one.
  void begin_edit(const World& world);
  Status apply(Operation operation, World& world);
  /// Goes on from a snapshot of the world as it is, which is that world from now on.
  void mark(const World& world, WorldId id);
  /// Forgets all since the last `begin_edit`, for a world that has been put back there.
  void drop_edit();

  /// Goes to `position` ticks after the oldest.
  Status seek(int position, World& world);
  [[nodiscard]] WorldId world_id() const { return world_id_; }
  [[nodiscard]] bool rewound() const { return now_ < end_; }
  [[nodiscard]] bool recording() const { return !keyframes_.empty(); }
  /// Makes the tick that was sought the present.
  void drop_future();

  [[nodiscard]] int length() const { return static_cast<int>(end_ - start()); }
  [[nodiscard]] int position() const { return static_cast<int>(now_ - start()); }
  /// The position so many ticks away. It counts a still moment as one, and stops at it.
  [[nodiscard]] int position_after(int ticks) const;
  /// What lies between the moment that is shown and the present.
  struct Distance {
    int steps = 0;
    int edits = 0;
  };
  [[nodiscard]] Distance ahead() const;

  /// The memory that the operations take. `SnapshotPool` counts the snapshots.
  [[nodiscard]] std::size_t bytes() const;
  /// Forgets the oldest keyframe, unless it is the only one or holds the tick that is shown.
  bool drop_oldest();
  /// Forgets everything, and records nothing for `ticks` or until the next `mark`.
  void clear(WorldId id, int ticks = 0);

 private:
  struct TimedOperation {
    std::int64_t tick;
    Operation operation;
  };
  struct Keyframe {
    std::int64_t tick;
    SharedSnapshot snapshot;
    WorldId world;
    std::vector<TimedOperation> operations{};
    std::size_t bytes = 0;
    std::int64_t reach = 0;
  };
  /// The ticks from `before` up to `made` are one moment, and at `made` an edit begins.
  struct Edit {
    std::int64_t before;
    std::int64_t made;
  };

  [[nodiscard]] std::int64_t start() const {
    return keyframes_.empty() ? end_ : keyframes_.front().tick;
  }
  void mark_if_due(const World& world);
  void record(Operation operation);

  SnapshotPool& snapshots_;
  std::vector<Keyframe> keyframes_;
  std::vector<Edit> edits_;
  WorldId world_id_ = 0;
  std::int64_t now_ = 0;
  std::int64_t end_ = 0;
  std::int64_t idle_until_ = 0;
  bool rested_ = false;  ///< The world has taken steps that were not recorded.
  bool moving_ = false;  ///< The last tick was a step, and the world has not rested since.
};

}  // namespace scree
