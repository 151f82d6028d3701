#include "history/history.h"

#include <array>
#include <utility>

namespace scree {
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

void History::begin(const World& world, WorldId id) {
  go_on();
  redo_.clear();
  // Copying such a world at every click would only stall the game.
  if (too_big_ && !timeline_.recording()) return;
  too_big_ = false;
  undo_.push_back({snapshots_.take(world), id});
  trim();
}

Status History::apply(Operation operation, World& world) {
  go_on();
  Status applied = timeline_.apply(std::move(operation), world);
  trim();
  return applied;
}

void History::step(World& world) {
  go_on();
  timeline_.step(world);
  trim();
}

void History::replaced() {
  timeline_.clear();
  too_big_ = false;
}

Status History::undo(World& world, WorldId& id) {
  go_on();
  return travel(undo_, redo_, world, id);
}

Status History::redo(World& world, WorldId& id) { return travel(redo_, undo_, world, id); }

WorldId History::undo_target() const { return (timeline_.rewound() ? present_ : undo_.back()).id; }

Status History::seek(int position, World& world, WorldId id) {
  if (!timeline_.rewound()) present_ = {snapshots_.take(world), id};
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
                       WorldId& id) {
  if (from.empty()) return Done{};
  go_on();
  Entry here{snapshots_.take(world), id};
  if (Status restored = snapshots_.restore(from.back().snapshot, world); !restored) return restored;
  if (from.back().id != id) {
    id = from.back().id;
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

}  // namespace scree
