#include "history/snapshot_pool.h"

#include <algorithm>
#include <iterator>

namespace scree {

SharedSnapshot SnapshotPool::take(const World& world) {
  const bool first = latest_ == entries_.end();
  const auto place = entries_.insert(first ? latest_ : std::next(latest_),
                                     {world.snapshot(first ? nullptr : &latest_->snapshot)});
  latest_ = place;
  charge(place);
  charge(std::next(place));
  return {&place->snapshot, [this, place](const Snapshot*) { release(place); }};
}

Status SnapshotPool::restore(const SharedSnapshot& snapshot, World& world) {
  latest_ = std::find_if(entries_.begin(), entries_.end(),
                         [&](const Entry& entry) { return &entry.snapshot == snapshot.get(); });
  return world.restore(*snapshot);
}

void SnapshotPool::charge(Place place) {
  if (place == entries_.end()) return;
  const Snapshot* before = place == entries_.begin() ? nullptr : &std::prev(place)->snapshot;
  bytes_ -= place->bytes;
  place->bytes = place->snapshot.bytes_beyond(before);
  bytes_ += place->bytes;
}

void SnapshotPool::release(Place place) {
  if (place == latest_) latest_ = place == entries_.begin() ? entries_.end() : std::prev(place);
  bytes_ -= place->bytes;
  charge(entries_.erase(place));
}

}  // namespace scree
