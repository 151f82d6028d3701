// Keeping the player's work. A world's latest version is rewritten every few seconds, and a new one
// is started wherever what follows might not hold all that went before.
#pragma once

#include <cstdint>
#include <optional>

#include "editor/documents/kept_worlds.h"
#include "editor/documents/workspace.h"
#include "scree/save.h"

namespace scree::editor {

class Autosave {
 public:
  Autosave(Workspace& workspace, KeptWorlds& kept, const Options& options)
      : workspace_(workspace), kept_(kept), options_(options) {}

  void advance(double seconds);
  /// Whether there is anything left to keep.
  [[nodiscard]] bool pending() const {
    return writer_ || changed_since_kept() || kept_.any_failed();
  }
  /// Keeps the world at once, if it has changed.
  void flush();
  void failed();

  /// Keeps the world as it is for good: whatever follows is another version.
  void end_version();
  /// Keeps the most edits that the world has had, before Undo takes any away.
  void keep_peak();
  void enter_document();
  void count_as_kept();

 private:
  /// All that a version holds beside its cells.
  struct Label {
    Caption caption{};
    SavedFile file{};
    bool unsaved = false;
    bool operator==(const Label&) const = default;
  };

  [[nodiscard]] Label label() const;
  [[nodiscard]] bool changed_since_kept() const;
  void choose_version(Document& document);
  void start_writing();
  void finish_writing();

  Workspace& workspace_;
  KeptWorlds& kept_;
  const Options& options_;

  int keys_used_ = 0;
  double version_started_ = 0;
  std::uint64_t revision_ = 0;  ///< The world's when it was last kept; 0 if that is out of date.
  Label label_;
  double seconds_waited_ = 0;
  double seconds_to_retry_ = 0;
  std::optional<SaveWriter> writer_;  ///< A save is written a little in each frame.
  Card card_;
};

}  // namespace scree::editor
