#include "editor/documents/autosave.h"

#include <algorithm>

#include "base/text.h"
#include "editor/view/thumbnail.h"

namespace scree::editor {
namespace {

constexpr double kSecondsAfterFailure = 20;

/// From 3 seconds for a small world to 10 for a huge one, whose saves would wear a disk.
double seconds_between_saves(Size size) {
  return std::min(3 + static_cast<double>(size.width) * size.height / 2e6, 10.0);
}

}  // namespace

void Autosave::advance(double seconds) {
  if (writer_) {
    if (!writer_->write_some()) finish_writing();
  } else if (seconds_waited_ > 0 || changed_since_kept()) {
    seconds_waited_ += seconds;
    if (seconds_waited_ >= seconds_between_saves(workspace_.world().size())) start_writing();
  }
}

void Autosave::flush() {
  if (changed_since_kept()) start_writing();
  if (writer_) finish_writing();
}

void Autosave::set_aside() {
  flush();
  ++slot_;
  effort = 0;
  wanted = false;
  revision_ = 0;
  seconds_waited_ = 0;
}

void Autosave::failed() {
  revision_ = 0;
  seconds_waited_ = -kSecondsAfterFailure;
}

void Autosave::note_work() {
  ++effort;
  wanted = true;
}

void Autosave::note_renaming() {
  wanted = true;
  revision_ = 0;
}

bool Autosave::changed_since_kept() const {
  return wanted && !options_.session.empty() &&
         !workspace_.world().changed_since(revision_).empty();
}

void Autosave::start_writing() {
  const Document& document = workspace_.document();
  writer_.emplace(workspace_.snapshot(), document.caption);
  revision_ = workspace_.world().revision();
  seconds_waited_ = 0;
  card_ = {.key = join({options_.session, "-", std::to_string(slot_)}),
           .title = document.caption.title,
           .location = document.location,
           .milliseconds = static_cast<std::int64_t>(options_.now() * 1000),
           .effort = effort,
           .unsaved = workspace_.unsaved(),
           .thumbnail = thumbnail_of(workspace_.world())};
}

void Autosave::finish_writing() {
  outbox_.request({.kind = Request::Kind::kKeep,
                   .name = card_.key,
                   .data = writer_->finish(),
                   .card = card_.bytes()});
  writer_.reset();
  recent_.add(card_);
}

}  // namespace scree::editor
