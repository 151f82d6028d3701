#include "editor/documents/workspace.h"

#include <algorithm>
#include <utility>

#include "editor/lessons/limits.h"
#include "world/holds.h"

namespace scree::editor {

Workspace::Workspace(World first, const Options& options, Outbox& outbox)
    : options_(options),
      outbox_(outbox),
      world_(std::move(first)),
      history_(options.history_bytes),
      document_(&documents_[history_.world_id()]) {
  world_.set_execution(options.execution);
  world_.record(options.recorder);
}

Caption Workspace::caption() const {
  Caption caption = document_->caption;
  caption.paused = paused;
  return caption;
}

const detail::Lesson* Workspace::lesson() const {
  const auto all = records<detail::Lesson>();
  return all.empty() || document_->lesson_is_aside ? nullptr : all.data();
}

bool Workspace::offers(int element) const {
  const detail::Lesson* const limits = lesson();
  return !pack().info(static_cast<ElementId>(element)).hidden &&
         (limits == nullptr || !limits->limits_elements ||
          std::count(limits->elements.begin(), limits->elements.end(), element) > 0);
}

std::vector<ElementId> Workspace::offered(std::size_t most) const {
  std::vector<ElementId> elements;
  for (int element = 1; element < pack().size() && elements.size() < most; ++element) {
    if (offers(element)) elements.push_back(static_cast<ElementId>(element));
  }
  return elements;
}

void Workspace::note_progress(const detail::Lesson& lesson) {
  carry_out(op::SetRecords::to(std::vector{lesson}));
  note_work();
}

bool Workspace::apply(Operation operation) {
  if (!apply_part(std::move(operation))) return false;
  settle();
  return true;
}

bool Workspace::apply_part(Operation operation) {
  finish_step();
  if (lesson() != nullptr && !keep_to_limits(*lesson(), world_, operation, outbox_)) return false;
  if (!operation.would_change(world_)) return false;
  if (std::exchange(edit_pending_, false)) {
    before_edit_ = *document_;
    history_.begin(world_);
    if (!document_->hint_has_steps) document_->hint.clear();
    ++document_->effort;
    ++epoch_;
    outbox_.invalidate_lists();
  }
  const Pack before = pack();
  carry_out(std::move(operation));
  note_work();
  observer_.changed(before);
  return true;
}

void Workspace::settle(std::optional<Point> early_pin) {
  if (world_.grid().solids_fall()) carry_out(op::Settle{early_pin});
}

void Workspace::grip(op::Grab grab) {
  gripping_ = grab.phase != op::Grab::Phase::kLetGo;
  if (gripping_ || detail::grip_in(world_.grid()) != nullptr) carry_out(grab);
}

void Workspace::revert_edit() {
  finish_step();
  const Pack before = pack();
  const Status reverted = history_.revert(world_);
  // Autosave may have kept the edit meanwhile, and must then rewrite that version.
  before_edit_.lineage = document_->lineage;
  before_edit_.wanted = before_edit_.wanted || !document_->lineage.key.empty();
  if (reverted) *document_ = before_edit_;
  arrive(reverted, before);
}

void Workspace::step() {
  step_a_little();
  finish_step();
}

void Workspace::step_a_little() {
  if (!mid_step_) {
    if (history_.timeline().rewound()) {
      note_work();
      outbox_.invalidate_lists();
    }
    if (!gripping_) grip({});
    history_.note_step(world_);
  }
  // A save may have finished it.
  if (!mid_step_ || world_.is_mid_step()) world_.step_a_little();
  mid_step_ = world_.is_mid_step();
  if (!mid_step_) observer_.stepped();
}

void Workspace::finish_step() {
  while (mid_step_) step_a_little();
}

void Workspace::replace(World world, Document document) {
  leave();
  if (!document_->placeholder || history_.can_undo()) history_.begin(world_);
  history_.replaced(add(std::move(document)));
  const Pack before = pack();
  world_ = std::move(world);
  world_.set_execution(options_.execution);
  world_.record(options_.recorder);
  if (options_.recorder) options_.recorder(op::Restore{world_.snapshot()});
  arrive(Done{}, before);
  observer_.replaced();
}

void Workspace::clear() {
  finish_step();
  const Operation erase = op::Fill{bounds()};
  if (!erase.would_change(world_)) return;
  leave();
  history_.begin(world_);
  const Status erased = history_.apply(erase, world_);
  for (const std::string_view list :
       {detail::Arrow::kListName, detail::Instrument::kListName, detail::Lesson::kListName}) {
    carry_out(op::SetRecords{std::string(list), std::string(1, '\0')});
  }
  settle();
  history_.became(world_, add({.caption = {tidy_title({})}, .own_pack = document_->own_pack}));
  arrive(erased, pack());
}

void Workspace::undo() {
  // From a rewound moment it leads to the present, which has all its edits.
  travel(history_.undo_target(), &History::undo, history_.timeline().rewound() ? 0 : -1);
}

void Workspace::redo() { travel(history_.redo_target(), &History::redo, 1); }

void Workspace::seek(int position) {
  finish_step();
  paused = true;
  const Timeline& timeline = history_.timeline();
  if (std::clamp(position, 0, timeline.length()) == timeline.position()) return;
  if (timeline.rewound()) {
    observer_.interrupting();
  } else {
    leave();
  }
  const Pack before = pack();
  arrive(history_.seek(position, world_), before);
}

void Workspace::carry_out(Operation operation) {
  finish_step();
  const Status applied = history_.apply(std::move(operation), world_);
  if (!applied) outbox_.complain(applied.error());
}

void Workspace::note_work() {
  ++document_->changes;
  document_->wanted = true;
  document_->placeholder = false;
}

void Workspace::leave() {
  finish_step();
  observer_.interrupting();
  document_->caption.paused = paused;
  observer_.leaving();
}

WorldId Workspace::add(Document document) {
  const WorldId id = document.id = documents_.rbegin()->first + 1;
  documents_[id] = std::move(document);
  return id;
}

void Workspace::travel(WorldId target, Status (History::*move)(World&), int effort) {
  finish_step();
  const bool same_world = target == document_->id;
  if (same_world) {
    observer_.interrupting();
    observer_.undoing();
  } else {
    leave();
  }
  const Pack before = pack();
  arrive((history_.*move)(world_), before);
  if (!same_world) return;
  document_->effort = std::max(document_->effort + effort, 0);
  note_work();
}

void Workspace::arrive(const Status& status, const Pack& before) {
  if (!status) outbox_.complain(status.error());
  ++epoch_;
  edit_pending_ = false;
  gripping_ = false;
  if (history_.world_id() != document_->id) {
    document_ = &documents_[history_.world_id()];
    paused = paused || document_->caption.paused;
    observer_.entered();
  }
  observer_.changed(before);
  outbox_.invalidate_lists();
}

}  // namespace scree::editor
