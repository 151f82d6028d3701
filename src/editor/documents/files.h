// Opening, saving and sharing worlds.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "editor/documents/kept_worlds.h"
#include "editor/documents/opening.h"
#include "editor/documents/workspace.h"

namespace scree::editor {

class Files {
 public:
  Files(Workspace& workspace, const KeptWorlds& kept, const Options& options, Outbox& outbox)
      : workspace_(workspace), kept_(kept), options_(options), outbox_(outbox) {}

  /// Gives the first world, which is on screen already, its name, its words and its place.
  void start_with(const Opening& opening);

  // Each of these leaves the world on screen among the kept ones, and can be undone.

  /// One that the player chose, and so will look for among the recent ones.
  void open_file(Opening opening);
  void open_built_in(std::string_view name);
  bool open_bytes(std::string_view bytes, std::string_view file_name, std::string_view location);
  bool open_kept(std::string_view key, std::string_view bytes);
  void new_world(std::string_view size);
  /// Which elements a new world is to have. Empty if the world on screen has the usual ones.
  [[nodiscard]] std::vector<Item> pack_choices() const;

  void save(bool ask_where);
  void saved(std::string_view file_name, std::string_view location, int ticket);
  void rename(std::string_view title);
  void share();
  /// A copy, which leaves the world with its own file.
  void export_save();
  void export_scene();
  void export_pack();

 private:
  /// What the shell has been asked to save.
  struct Saving {
    WorldId world;
    int changes;
    std::string title;
    std::string ending;
    bool asks_where;
  };

  void open(World world, Document document);
  void send(Request::Kind kind, std::string save);
  const Pack& usual_pack() const;

  Workspace& workspace_;
  const KeptWorlds& kept_;
  const Options& options_;
  Outbox& outbox_;

  mutable std::optional<Pack> usual_pack_;  ///< Loaded when it is first needed.
  std::map<int, Saving> saving_;            ///< By ticket.
  int tickets_ = 0;
};

}  // namespace scree::editor
