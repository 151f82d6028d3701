// Every change to the world goes through here, so that it can be undone and rewound.
#pragma once

#include <cstddef>
#include <vector>

#include "history/timeline.h"

namespace scree {

class History {
 public:
  static constexpr std::size_t kMaxUndo = 250;

  explicit History(std::size_t max_bytes) : max_bytes_(max_bytes) {}

  /// Remembers this moment for Undo. The operations up to the next `begin` are one edit.
  void begin(const World& world);
  Status apply(Operation operation, World& world);
  void step(World& world);
  /// For one that the caller takes next.
  void note_step(const World& world);

  /// Which world is on screen. Undo, Redo and a seek may change it.
  [[nodiscard]] WorldId world_id() const { return timeline_.world_id(); }
  /// The edit just made has turned the world into another.
  void became(const World& world, WorldId id);
  /// Another world has taken its place: the timeline starts again.
  void replaced(WorldId id);

  [[nodiscard]] bool can_undo() const { return !undo_.empty() || timeline_.rewound(); }
  [[nodiscard]] bool can_redo() const { return !redo_.empty(); }
  /// Undo returns to the moment before an edit, and Redo to the moment that Undo left.
  Status undo(World& world);
  Status redo(World& world);
  /// The world that each would lead to.
  [[nodiscard]] WorldId undo_target() const;
  [[nodiscard]] WorldId redo_target() const { return redo_.back().id; }

  /// Whether an edit that began now could be taken back without a trace.
  [[nodiscard]] bool could_revert() const {
    return !can_redo() && !timeline_.rewound() && !too_big_;
  }
  Status revert(World& world);

  /// Going on from an earlier moment, by a step or an edit, drops the rest of the timeline. One
  /// Undo then returns to the present that was left.
  Status seek(int position, World& world);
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
  Status travel(std::vector<Entry>& from, std::vector<Entry>& to, World& world);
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
