#include "editor/history.h"

#include <array>
#include <utility>

namespace scree::editor {
namespace {

/// When memory is short, the timeline and the undo steps give way in turn, down to each of these.
struct Floor {
  int ticks;
  std::size_t edits;
};
constexpr std::array<Floor, 3> kFloors{{{35 * 60, 100}, {5 * 60, 1}, {0, 1}}};

/// How long a world that is too big for any history goes without trying again.
constexpr int kTicksWithoutHistory = 30 * 60;

}  // namespace

void History::begin(const World& world, const Document& document) {
  go_on();
  redo_.clear();
  // Copying such a world at every click would only stall the game.
  if (too_big_ && !timeline_.recording()) return;
  too_big_ = false;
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

void History::replaced() {
  timeline_.clear();
  too_big_ = false;
}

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
  const auto over = [&] { return bytes() > max_bytes_; };
  while (undo_.size() > kMaxUndo) undo_.erase(undo_.begin());
  if (!over()) return;
  for (const Floor& floor : kFloors) {
    while (over() && timeline_.length() > floor.ticks && timeline_.drop_oldest()) continue;
    for (std::vector<Entry>* entries : {&undo_, &redo_}) {
      while (over() && entries->size() > floor.edits) entries->erase(entries->begin());
    }
  }
  // The last edit stays undoable for as long as anything else can go.
  if (over()) timeline_.clear(kTicksWithoutHistory);
  if (!over()) return;
  undo_.clear();
  redo_.clear();
  too_big_ = true;
}

}  // namespace scree::editor
