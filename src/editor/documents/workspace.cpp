#include "editor/documents/workspace.h"

#include <utility>

namespace scree::editor {

Workspace::Workspace(World first, const Options& options, Outbox& outbox)
    : options_(options),
      outbox_(outbox),
      world_(std::move(first)),
      history_(options.history_bytes) {
  world_.set_execution(options.execution);
  world_.record(options.recorder);
}

void Workspace::start_document(Document document) {
  document_ = std::move(document);
  document_.id = ++last_id_;
  saved_edits_ = edits_;
}

void Workspace::begin_edit() {
  history_.begin(world_, document_.id);
  document_.hint.clear();
  ++epoch_;
  note_work();
}

void Workspace::note_work() {
  ++edits_;
  observer_.worked();
  outbox_.invalidate_lists();
}

void Workspace::apply(Operation operation) {
  const Pack before = pack();
  const Status applied = history_.apply(std::move(operation), world_);
  if (!applied) outbox_.complain(applied.error());
  observer_.changed(before);
}

void Workspace::step() { history_.step(world_); }

void Workspace::replace(World world, Document document) {
  observer_.interrupting();
  observer_.leaving();
  history_.begin(world_, document_.id);
  history_.replaced();
  left_[document_.id] = std::move(document_);
  const Pack before = pack();
  world_ = std::move(world);
  world_.set_execution(options_.execution);
  world_.record(options_.recorder);
  if (options_.recorder) options_.recorder(op::Restore{world_.snapshot()});
  start_document(std::move(document));
  arrive(Done{}, before);
  observer_.replaced();
  outbox_.invalidate_lists();
}

void Workspace::clear() {
  observer_.interrupting();
  observer_.leaving();
  begin_edit();
  apply(op::Fill{bounds()});
}

void Workspace::undo() { travel(history_.undo_target(), &History::undo); }

void Workspace::redo() { travel(history_.redo_target(), &History::redo); }

void Workspace::seek(int position) {
  observer_.interrupting();
  const Pack before = pack();
  arrive(history_.seek(position, world_, document_.id), before);
}

void Workspace::travel(WorldId target, Status (History::*move)(World&, WorldId&)) {
  observer_.interrupting();
  if (target != document_.id) observer_.leaving();
  const Pack before = pack();
  WorldId id = document_.id;
  const Status moved = (history_.*move)(world_, id);
  if (id != document_.id) {
    left_[document_.id] = document_;
    document_ = left_[id];
  }
  arrive(moved, before);
  note_work();
}

void Workspace::arrive(const Status& status, const Pack& before) {
  if (!status) outbox_.complain(status.error());
  ++epoch_;
  observer_.changed(before);
}

}  // namespace scree::editor
