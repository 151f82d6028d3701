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

void History::begin(const World& world) {
  const bool rewound = timeline_.rewound();
  go_on();
  redo_.clear();
  // Copying such a world at every click would only stall the game.
  if (too_big_ && !timeline_.recording()) return;
  too_big_ = false;
  if (!rewound) undo_.push_back({snapshots_.take(world), world_id()});
  timeline_.begin_edit(world);
  trim();
}

Status History::apply(Operation operation, World& world) {
  go_on();
  Status applied = timeline_.apply(std::move(operation), world);
  trim();
  return applied;
}

void History::step(World& world) {
  note_step(world);
  world.step();
}

void History::note_step(const World& world) {
  go_on();
  timeline_.note_step(world);
  trim();
}

void History::became(const World& world, WorldId id) {
  if (timeline_.recording()) {
    timeline_.mark(world, id);
    trim();
  } else {
    timeline_.clear(id, kTicksWithoutHistory);
  }
}

void History::replaced(WorldId id) {
  timeline_.clear(id);
  too_big_ = false;
}

Status History::undo(World& world) {
  go_on();
  return travel(undo_, redo_, world);
}

Status History::redo(World& world) { return travel(redo_, undo_, world); }

WorldId History::undo_target() const { return (timeline_.rewound() ? present_ : undo_.back()).id; }

Status History::revert(World& world) {
  if (undo_.empty()) return Done{};
  if (Status restored = snapshots_.restore(undo_.back().snapshot, world); !restored)
    return restored;
  undo_.pop_back();
  timeline_.drop_edit();
  return Done{};
}

Status History::seek(int position, World& world) {
  if (!timeline_.rewound()) present_ = {snapshots_.take(world), world_id()};
  Status sought = timeline_.seek(position, world);
  if (!timeline_.rewound()) present_ = {};
  return sought;
}

void History::go_on() {
  if (!timeline_.rewound()) return;
  timeline_.drop_future();
  undo_.push_back(std::exchange(present_, {}));
}

Status History::travel(std::vector<Entry>& from, std::vector<Entry>& to, World& world) {
  if (from.empty()) return Done{};
  go_on();
  Entry here{snapshots_.take(world), world_id()};
  timeline_.begin_edit(world);
  if (Status restored = snapshots_.restore(from.back().snapshot, world); !restored) return restored;
  to.push_back(std::move(here));
  timeline_.mark(world, from.back().id);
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
  if (over()) timeline_.clear(world_id(), kTicksWithoutHistory);
  if (!over()) return;
  undo_.clear();
  redo_.clear();
  too_big_ = true;
}

}  // namespace scree
