#include "editor/documents/autosave.h"

#include <algorithm>

#include "base/text.h"
#include "editor/view/thumbnail.h"

namespace scree::editor {
namespace {

constexpr double kSecondsAfterFailure = 20;
/// Long work leaves a version behind this often.
constexpr double kSecondsInVersion = 5 * 60;

/// From 3 seconds for a small world to 10 for a huge one, whose saves would wear a disk.
double seconds_between_saves(Size size) {
  return std::min(3 + static_cast<double>(size.width) * size.height / 2e6, 10.0);
}

}  // namespace

void Autosave::advance(double seconds) {
  if (seconds_to_retry_ > 0) {
    seconds_to_retry_ -= seconds;
    if (seconds_to_retry_ <= 0) flush();
  } else if (writer_) {
    if (!writer_->write_some()) finish_writing();
  } else if (seconds_waited_ > 0 || changed_since_kept()) {
    seconds_waited_ += seconds;
    if (seconds_waited_ < seconds_between_saves(workspace_.world().size())) return;
    seconds_waited_ = 0;
    if (changed_since_kept()) start_writing();
  }
}

void Autosave::flush() {
  kept_.retry();
  if (changed_since_kept()) start_writing();
  if (writer_) finish_writing();
}

void Autosave::failed() {
  kept_.note_failure();
  seconds_to_retry_ = kSecondsAfterFailure;
}

void Autosave::end_version() {
  if (changed_since_kept()) start_writing();
  // A big world is finished in the frames that follow, so that a rewind starts at once.
  if (writer_ && !writer_->write_some()) finish_writing();
  workspace_.document().lineage.key.clear();
}

void Autosave::enter_document() {
  count_as_kept();
  // Rewind may enter a world at any moment. All else enters it where a version ended.
  const Lineage& lineage = workspace_.document().lineage;
  if (workspace_.history().timeline().rewound() || !lineage.key.empty() ||
      kept_.versions_of(lineage.identity).empty()) {
    revision_ = 0;
  }
}

void Autosave::keep_peak() {
  const Document& document = workspace_.document();
  const KeptWorlds::Version* last = kept_.find(document.lineage.key);
  const int kept_effort = writer_ ? card_.effort : last != nullptr ? last->card.effort : 0;
  // One slip that is undone at once is not worth a version.
  if (changed_since_kept() && document.effort > kept_effort + 1) start_writing();
}

void Autosave::count_as_kept() {
  revision_ = workspace_.world().revision();
  label_ = label();
  seconds_waited_ = 0;
}

Autosave::Label Autosave::label() const {
  const Document& document = workspace_.document();
  return {workspace_.caption(), document.file, document.unsaved()};
}

bool Autosave::changed_since_kept() const {
  return workspace_.document().wanted && !options_.session.empty() &&
         (label() != label_ || !workspace_.world().changed_since(revision_).empty());
}

void Autosave::choose_version(Document& document) {
  Lineage& lineage = document.lineage;
  // A file that holds a kept world's latest work is that world, wherever it has been moved.
  if (const Card* card =
          lineage.identity.empty() ? kept_.saved_as(document.file.ending) : nullptr) {
    lineage = card->successor();
    document.effort += card->effort;
  }
  if (const KeptWorlds::Version* last = kept_.find(lineage.key)) {
    const int gain = document.effort - last->card.effort;
    const bool old = options_.now() - version_started_ > kSecondsInVersion;
    if (gain < 0 || (gain > 0 && old)) lineage.key.clear();
  }
  if (lineage.key.empty()) {
    lineage.key = join({options_.session, "-", std::to_string(++keys_used_)});
    version_started_ = options_.now();
  }
  if (lineage.identity.empty()) lineage.identity = lineage.key;

  const KeptWorlds::Versions versions = kept_.versions_of(lineage.identity);
  std::erase_if(lineage.ancestors, [&](const std::string& stamp) {
    return std::none_of(versions.begin(), versions.end(), [&](const KeptWorlds::Version* version) {
      return version->card.key != lineage.key && version->card.stamp() == stamp;
    });
  });
}

void Autosave::start_writing() {
  if (writer_) finish_writing();
  Document& document = workspace_.document();
  choose_version(document);
  // The latest of a world's versions is its card, whatever the clock has done.
  auto milliseconds = static_cast<std::int64_t>(options_.now() * 1000);
  for (const KeptWorlds::Version* version : kept_.versions_of(document.lineage.identity)) {
    milliseconds = std::max(milliseconds, version->card.milliseconds + 1);
  }
  writer_.emplace(workspace_.snapshot(), workspace_.caption());
  card_ = {.key = document.lineage.key,
           .identity = document.lineage.identity,
           .ancestors = document.lineage.ancestors,
           .title = document.caption.title,
           .file = document.file,
           .report = document.report,
           .milliseconds = milliseconds,
           .effort = document.effort,
           .unsaved = document.unsaved(),
           .thumbnail = PackedImage::pack(thumbnail_of(workspace_.world()))};
  document.lineage.ancestors.push_back(card_.stamp());
  count_as_kept();
}

void Autosave::finish_writing() {
  kept_.keep(card_, writer_->finish());
  writer_.reset();
}

}  // namespace scree::editor
