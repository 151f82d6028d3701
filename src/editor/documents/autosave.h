// Keeping the player's work. Each world of each session has a key of its own in the shell's store,
// so nothing overwrites another window's world, or the one that was there before Clear, New or
// Open.
#pragma once

#include <cstdint>
#include <optional>

#include "editor/documents/recent.h"
#include "editor/documents/workspace.h"
#include "scree/save.h"

namespace scree::editor {

class Autosave {
 public:
  Autosave(Workspace& workspace, RecentWorlds& recent, const Options& options, Outbox& outbox)
      : workspace_(workspace), recent_(recent), options_(options), outbox_(outbox) {}

  void advance(double seconds);
  /// Whether there is anything left to keep.
  [[nodiscard]] bool pending() const { return writer_ || changed_since_kept(); }
  /// Keeps the world at once, if it has changed.
  void flush();
  /// Keeps the world as it is for good: whatever follows goes under a new key.
  void set_aside();
  void failed();

  void note_work();
  /// The name or the file has changed, which the world's revision does not show.
  void note_renaming();

  /// The world is the player's own, rather than a scene that was only watched.
  bool wanted = false;
  int effort = 0;

 private:
  [[nodiscard]] bool changed_since_kept() const;
  void start_writing();
  void finish_writing();

  Workspace& workspace_;
  RecentWorlds& recent_;
  const Options& options_;
  Outbox& outbox_;

  int slot_ = 1;
  std::uint64_t revision_ = 0;  ///< The world's when it was last kept; 0 if that is out of date.
  double seconds_waited_ = 0;
  std::optional<SaveWriter> writer_;  ///< A save is written a little in each frame.
  Card card_;
};

}  // namespace scree::editor
