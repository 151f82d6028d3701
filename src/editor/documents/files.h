// Opening, saving and sharing worlds.
#pragma once

#include <string>
#include <string_view>

#include "editor/documents/autosave.h"
#include "editor/documents/opening.h"
#include "editor/view/playback.h"

namespace scree::editor {

class Files {
 public:
  Files(Workspace& workspace, Autosave& autosave, RecentWorlds& recent, Playback& playback,
        const Options& options, Outbox& outbox)
      : workspace_(workspace),
        autosave_(autosave),
        recent_(recent),
        playback_(playback),
        options_(options),
        outbox_(outbox) {}

  /// Gives the first world, which is on screen already, its name, its words and its place.
  void start_with(const Opening& opening);

  // Each of these leaves the world on screen among the kept ones, and can be undone.

  /// One that the player chose, and so will look for among the recent ones.
  void open_file(Opening opening);
  void open_built_in(std::string_view name);
  bool open_bytes(std::string_view bytes, std::string_view file_name, std::string_view location);
  bool open_kept(std::string_view key, std::string_view bytes);
  void new_world(std::string_view size);
  void clear();

  void save(bool ask_where);
  void saved(std::string_view file_name, std::string_view location);
  void rename(std::string_view title);
  void share();
  void export_scene();
  void export_pack();

 private:
  void open(Opening opening);
  void welcome(const Opening& opening);

  Workspace& workspace_;
  Autosave& autosave_;
  RecentWorlds& recent_;
  Playback& playback_;
  const Options& options_;
  Outbox& outbox_;

  /// What the shell was last asked to save.
  WorldId saving_ = 0;
  int saving_edits_ = 0;
};

}  // namespace scree::editor
