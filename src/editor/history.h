// Every change to the world goes through here, so that it can be undone and rewound.
#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "editor/timeline.h"
#include "scree/scene.h"

namespace scree::editor {

/// What a world is called and where it is saved. Undoing New or Open brings this back too.
struct Document {
  int serial = 0;  ///< Tells the worlds of one session apart.
  Caption caption{};
  std::string location{};
  std::string hint{};  ///< Shown over the world until the player begins.
  double seconds_played = 0;
  std::string report{};  ///< The importer's, if it came from another game.
};

class History {
 public:
  static constexpr std::size_t kMaxUndo = 250;

  explicit History(std::size_t max_bytes) : max_bytes_(max_bytes) {}

  /// Remembers this moment for Undo. The changes that follow, up to the next `begin`, are one edit.
  void begin(const World& world, const Document& document);
  void apply(Edit edit, World& world);
  void step(World& world);
  /// Call this after changing the world directly.
  void changed(const World& world);
  /// Call this after replacing the world: the timeline starts again.
  void replaced();

  [[nodiscard]] bool can_undo() const { return !undo_.empty() || timeline_.rewound(); }
  [[nodiscard]] bool can_redo() const { return !redo_.empty(); }
  /// Undo returns to the moment before an edit, and Redo to the moment that Undo left.
  Status undo(World& world, Document& document);
  Status redo(World& world, Document& document);
  /// The serial of the document that Undo or Redo would lead to.
  [[nodiscard]] int undo_serial() const;
  [[nodiscard]] int redo_serial() const { return redo_.back().document.serial; }

  /// Going on from an earlier step drops the rest of the timeline. That is an edit like any other:
  /// Undo returns to the present that was left.
  Status seek(int position, World& world, const Document& document);
  [[nodiscard]] const Timeline& timeline() const { return timeline_; }

  /// A snapshot that shares its memory with the others.
  [[nodiscard]] Snapshot snapshot(const World& world) { return *moments_.take(world); }
  [[nodiscard]] std::size_t bytes() const { return moments_.bytes() + timeline_.bytes(); }

 private:
  struct Entry {
    Moment moment{};
    Document document{};
  };

  void go_on();
  Status travel(std::vector<Entry>& from, std::vector<Entry>& to, World& world, Document& document);
  void trim();

  std::size_t max_bytes_;
  Moments moments_;
  Timeline timeline_{moments_};
  std::vector<Entry> undo_;
  std::vector<Entry> redo_;
  Entry present_;         ///< Held while the timeline is rewound.
  bool too_big_ = false;  ///< One snapshot of the world was beyond the cap.
};

}  // namespace scree::editor
