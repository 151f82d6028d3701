#include "editor/history.h"

#include <utility>

namespace scree::editor {
namespace {

/// When memory is short the timeline gives way first, but only down to this many ticks.
constexpr int kTicksBeforeUndo = 5 * 60;
/// How long a world that is too big for any history goes without trying again.
constexpr int kTicksWithoutHistory = 30 * 60;

}  // namespace

void History::begin(const World& world, const Document& document) {
  go_on();
  redo_.clear();
  undo_.push_back({moments_.take(world), document});
  trim();
}

void History::apply(Edit edit, World& world) {
  go_on();
  timeline_.apply(std::move(edit), world);
  trim();
}

void History::step(World& world) {
  go_on();
  timeline_.step(world);
  trim();
}

void History::changed(const World& world) {
  go_on();
  timeline_.mark(world);
  trim();
}

void History::replaced() { timeline_.clear(); }

Status History::undo(World& world, Document& document) {
  go_on();
  return travel(undo_, redo_, world, document);
}

Status History::redo(World& world, Document& document) {
  return travel(redo_, undo_, world, document);
}

int History::undo_serial() const {
  return (timeline_.rewound() ? present_ : undo_.back()).document.serial;
}

Status History::seek(int position, World& world, const Document& document) {
  if (!timeline_.rewound()) present_ = {moments_.take(world), document};
  Status sought = timeline_.seek(position, world);
  if (!timeline_.rewound()) present_ = {};
  return sought;
}

void History::go_on() {
  if (!timeline_.rewound()) return;
  timeline_.drop_future();
  undo_.push_back(std::exchange(present_, {}));
}

Status History::travel(std::vector<Entry>& from, std::vector<Entry>& to, World& world,
                       Document& document) {
  if (from.empty()) return Done{};
  go_on();
  Entry here{moments_.take(world), document};
  if (Status restored = moments_.restore(from.back().moment, world); !restored) return restored;
  if (from.back().document.serial != document.serial) {
    document = from.back().document;
    timeline_.clear();
  }
  to.push_back(std::move(here));
  timeline_.mark(world);
  from.pop_back();
  trim();
  return Done{};
}

void History::trim() {
  while (undo_.size() > kMaxUndo) undo_.erase(undo_.begin());
  while (bytes() > max_bytes_) {
    // The last edit stays undoable for as long as anything else can go.
    const bool spare_undo = undo_.size() > 1 || redo_.size() > 1;
    if ((timeline_.length() > kTicksBeforeUndo || !spare_undo) && timeline_.drop_oldest()) continue;
    if (!spare_undo) {
      timeline_.clear(kTicksWithoutHistory);
      if (bytes() <= max_bytes_) return;
    }
    std::vector<Entry>& longer = undo_.size() >= redo_.size() ? undo_ : redo_;
    if (longer.empty()) return;
    longer.erase(longer.begin());
  }
}

}  // namespace scree::editor
