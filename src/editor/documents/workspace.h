// The world on screen, with its document and its history. Every part that changes the world does so
// through here, by an operation, so that it can be undone and rewound.
#pragma once

#include <functional>
#include <map>
#include <optional>

#include "editor/documents/document.h"
#include "editor/options.h"
#include "editor/outbox.h"
#include "grid/grid.h"
#include "history/history.h"
#include "sound/listener/listener.h"

namespace scree::editor {

class Workspace {
 public:
  /// For the parts that hold on to something of the world.
  struct Observer {
    /// Another moment or another world is about to take this one's place.
    std::function<void()> interrupting{};
    /// Another world, or an earlier moment, is about to: the version on screen ends here.
    std::function<void()> leaving{};
    /// Undo or Redo is about to change the world, which stays the same document.
    std::function<void()> undoing{};
    /// Another document is on screen.
    std::function<void()> entered{};
    /// The world's size or pack may have changed. The old pack is given.
    std::function<void(const Pack& before)> changed{};
    std::function<void()> stepped{};
    /// The world is another object.
    std::function<void()> replaced{};
  };

  Workspace(World first, const Options& options, Outbox& outbox);
  void observe(Observer observer) { observer_ = std::move(observer); }

  [[nodiscard]] const World& world() const { return world_; }
  [[nodiscard]] const Pack& pack() const { return world_.pack(); }
  [[nodiscard]] Rect bounds() const { return bounds_of(world_); }
  [[nodiscard]] const History& history() const { return history_; }
  [[nodiscard]] Snapshot snapshot() {
    finish_step();
    return history_.snapshot(world_);
  }

  template <typename Record>
  [[nodiscard]] std::span<const Record> records() const {
    return world_.grid().records().get<Record>();
  }
  /// The world's lesson, unless the player has left it or is its author.
  [[nodiscard]] const detail::Lesson* lesson() const;
  /// Whether an element can be taken in hand, and the first of those that can.
  [[nodiscard]] bool offers(int element) const;
  [[nodiscard]] std::vector<ElementId> offered(std::size_t most = kMaxElements) const;

  [[nodiscard]] const Document& document() const { return *document_; }
  [[nodiscard]] Document& document() { return *document_; }
  /// That one, and those that Undo, Redo or rewind may lead back to.
  [[nodiscard]] std::map<WorldId, Document>& documents() { return documents_; }
  /// For a save of the world as it is.
  [[nodiscard]] Caption caption() const;

  /// What is applied from now on, up to the next call, is one step of Undo. If none of it changes
  /// anything there is no such step, and Redo is still there.
  void begin_edit() { edit_pending_ = true; }
  /// Returns whether the world changed. Solids are then settled, so that pins show while paused.
  bool apply(Operation operation);
  /// The same for one of the many parts of a stroke, which settles when it is over.
  bool apply_part(Operation operation);
  /// These two go on with the last edit, and never start a step of Undo.
  void settle(std::optional<Point> early_pin = {});
  /// A hand that was not put into the world this way, or not since it last went to another moment,
  /// lets go before the next step.
  void grip(op::Grab grab);
  /// Likewise no step of Undo.
  void steer(Point way) { carry_out(op::Steer{way}); }
  /// Nor is this, though it is kept.
  void note_progress(const detail::Lesson& lesson);
  [[nodiscard]] bool gripping() const { return gripping_; }
  /// Takes the edit under way back as if it had never begun. See `History::could_revert`.
  void revert_edit();
  void step();
  /// Begins a step, or takes its next part. Whatever changes or copies the world finishes it first.
  void step_a_little();
  [[nodiscard]] bool is_mid_step() const { return mid_step_; }
  void finish_step();
  /// A listener needs the world's events, and changes nothing else of it.
  void begin_listening(sound::Listener& listener, Rect view) { listener.begin(world_, view); }
  void end_listening(sound::Listener& listener, sound::Cue& cue) { listener.end(world_, cue); }
  /// Changes whenever a new step of Undo starts, and whenever the world goes to another moment.
  [[nodiscard]] int epoch() const { return epoch_; }

  /// These two start another document, and can be undone.
  void replace(World world, Document document);
  void clear();

  void undo();
  void redo();
  void seek(int position);

  bool paused = false;

 private:
  void carry_out(Operation operation);
  void note_work();
  void leave();
  WorldId add(Document document);
  void travel(WorldId target, Status (History::*move)(World&), int effort);
  void arrive(const Status& status, const Pack& before);

  const Options& options_;
  Outbox& outbox_;
  Observer observer_;
  World world_;
  History history_;
  std::map<WorldId, Document> documents_;
  Document* document_;
  int epoch_ = 0;
  bool edit_pending_ = false;
  bool gripping_ = false;
  bool mid_step_ = false;
  Document before_edit_;
};

}  // namespace scree::editor
