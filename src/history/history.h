// Every change to the world goes through here, so that it can be undone and rewound.
#pragma once

#include <cstddef>
#include <vector>

#include "history/timeline.h"

namespace scree {

/// Tells apart the worlds that one history has seen. Undoing New or Open leads into another.
using WorldId = int;

class History {
 public:
  static constexpr std::size_t kMaxUndo = 250;

  explicit History(std::size_t max_bytes) : max_bytes_(max_bytes) {}

  /// Remembers this moment for Undo. The changes that follow, up to the next `begin`, are one edit.
  void begin(const World& world, WorldId id);
  Status apply(Operation operation, World& world);
  void step(World& world);
  /// Call this after replacing the world: the timeline starts again.
  void replaced();

  [[nodiscard]] bool can_undo() const { return !undo_.empty() || timeline_.rewound(); }
  [[nodiscard]] bool can_redo() const { return !redo_.empty(); }
  /// Undo returns to the moment before an edit, and Redo to the moment that Undo left.
  Status undo(World& world, WorldId& id);
  Status redo(World& world, WorldId& id);
  /// The world that Undo or Redo would lead to.
  [[nodiscard]] WorldId undo_target() const;
  [[nodiscard]] WorldId redo_target() const { return redo_.back().id; }

  /// Going on from an earlier step drops the rest of the timeline. That is an edit like any other:
  /// Undo returns to the present that was left.
  Status seek(int position, World& world, WorldId id);
  [[nodiscard]] const Timeline& timeline() const { return timeline_; }

  /// A snapshot that shares its memory with the others.
  [[nodiscard]] Snapshot snapshot(const World& world) { return *snapshots_.take(world); }
  [[nodiscard]] std::size_t bytes() const { return snapshots_.bytes() + timeline_.bytes(); }

 private:
  struct Entry {
    SharedSnapshot snapshot{};
    WorldId id = 0;
  };

  void go_on();
  Status travel(std::vector<Entry>& from, std::vector<Entry>& to, World& world, WorldId& id);
  void trim();

  std::size_t max_bytes_;
  SnapshotPool snapshots_;
  Timeline timeline_{snapshots_};
  std::vector<Entry> undo_;
  std::vector<Entry> redo_;
  Entry present_;         ///< Held while the timeline is rewound.
  bool too_big_ = false;  ///< One snapshot of the world was beyond the cap.
};

}  // namespace scree
