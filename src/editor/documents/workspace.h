// The world on screen, with its name and its history. Every part that changes the world does so
// through here, by an operation, so that it can be undone and rewound.
#pragma once

#include <functional>
#include <map>
#include <string>

#include "editor/documents/titles.h"
#include "editor/options.h"
#include "editor/outbox.h"
#include "history/history.h"
#include "scree/scene.h"

namespace scree::editor {

/// What a world is called and where it is saved. Undoing New or Open brings this back too.
struct Document {
  WorldId id = 0;
  Caption caption{};
  std::string location{};
  std::string hint{};  ///< Shown over the world until the player begins.
  double seconds_played = 0;
  std::string report{};  ///< The importer's, if it came from another game.

  [[nodiscard]] std::string file_name(std::string_view extension) const {
    return file_name_for(caption.title, extension);
  }
};

class Workspace {
 public:
  /// For the parts that hold on to something of the world.
  struct Observer {
    /// Another moment or another world is about to take this one's place.
    std::function<void()> interrupting{};
    /// The document on screen is about to give way to another.
    std::function<void()> leaving{};
    /// The world's size or pack may have changed. The old pack is given.
    std::function<void(const Pack& before)> changed{};
    /// The world is another object.
    std::function<void()> replaced{};
    /// The player has done something that is worth keeping.
    std::function<void()> worked{};
  };

  Workspace(World first, const Options& options, Outbox& outbox);
  void observe(Observer observer) { observer_ = std::move(observer); }

  [[nodiscard]] const World& world() const { return world_; }
  [[nodiscard]] const Pack& pack() const { return world_.pack(); }
  [[nodiscard]] Rect bounds() const { return bounds_of(world_); }
  [[nodiscard]] const History& history() const { return history_; }
  [[nodiscard]] Snapshot snapshot() { return history_.snapshot(world_); }

  [[nodiscard]] const Document& document() const { return document_; }
  [[nodiscard]] Document& document() { return document_; }
  /// Gives the world on screen a document of its own, and counts it as saved.
  void start_document(Document document);

  /// Starts an edit by the player: what follows, up to the next call, is one step of Undo.
  void begin_edit();
  /// Counts a change by the player as work that is not yet saved.
  void note_work();
  void apply(Operation operation);
  void step();
  /// Changes whenever a new step of Undo starts, and whenever the world goes to another moment.
  [[nodiscard]] int epoch() const { return epoch_; }

  /// Each of these can be undone.
  void replace(World world, Document document);
  void clear();
  void undo();
  void redo();
  void seek(int position);

  /// How many changes the player has made.
  [[nodiscard]] int edits() const { return edits_; }
  [[nodiscard]] bool unsaved() const { return edits_ != saved_edits_; }
  void mark_unsaved() { ++edits_; }
  /// A file holds the world as it was after so many `edits`.
  void mark_saved(int edits) { saved_edits_ = edits; }

 private:
  void travel(WorldId target, Status (History::*move)(World&, WorldId&));
  void arrive(const Status& status, const Pack& before);

  const Options& options_;
  Outbox& outbox_;
  Observer observer_;
  World world_;
  History history_;
  Document document_;
  std::map<WorldId, Document> left_;  ///< Those that Undo or Redo may lead back to.
  WorldId last_id_ = 0;
  int epoch_ = 0;
  int edits_ = 0;
  int saved_edits_ = 0;
};

}  // namespace scree::editor
