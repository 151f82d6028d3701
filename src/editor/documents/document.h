// What a world is called, where it is saved and how it is kept. Undo brings this back with it.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "editor/documents/titles.h"
#include "history/timeline.h"
#include "scree/scene.h"

namespace scree::editor {

/// The file that Save writes.
struct SavedFile {
  std::string location{};  ///< The shell's own name for it; empty if there is none yet.
  /// Its last bytes, which are its checksum, as this world last read or wrote it.
  std::string ending{};
  bool operator==(const SavedFile&) const = default;
};

/// A world's place among the kept ones.
struct Lineage {
  std::string identity{};  ///< The same for all its versions. Empty until it is first kept.
  std::string key{};       ///< Of the version that autosave rewrites. Empty to start another.
  std::vector<std::string> ancestors{};  ///< The `Card::stamp`s of the versions that it came from.
};

struct Document {
  WorldId id = 0;
  Caption caption{};
  SavedFile file{};
  std::string hint{};           ///< Shown over the world until the player begins.
  bool hint_has_steps = false;  ///< It is then still needed once they have.
  std::string report{};         ///< See report.h.
  double seconds_played = 0;

  bool placeholder = false;  ///< Nobody asked for it, and nobody has touched it.
  bool wanted = false;       ///< It is the player's own, rather than a scene that was only watched.
  bool own_pack = false;     ///< The player chose its pack, so the next new world has it too.
  bool lesson_is_aside = false;  ///< The player has left its lesson, or is writing it.
  bool writes_lesson = false;
  int steps_done = 0;     ///< Of its lesson. Undo takes none away.
  int effort = 0;         ///< The edits that it holds. Undo takes one away.
  int changes = 0;        ///< Counts all that the player has done to it.
  int saved_changes = 0;  ///< The count at which it was as its file has it.
  Lineage lineage{};

  [[nodiscard]] bool unsaved() const { return changes != saved_changes; }
  [[nodiscard]] std::string file_name(std::string_view extension) const {
    return file_name_for(caption.title, extension);
  }
};

}  // namespace scree::editor
