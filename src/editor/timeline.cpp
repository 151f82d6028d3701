#include "editor/timeline.h"

#include <algorithm>
#include <utility>

namespace scree::editor {
namespace {

/// Bounds what a seek must replay after a long time of painting while paused.
constexpr std::size_t kMaxEditsInStretch = 2000;

/// A small world's snapshots are cheap and make for a quick seek. A big one's are spread out, to
/// stay a small part of the cost of a frame.
int ticks_between_snapshots(Size size) { return size.width * size.height <= 640 * 360 ? 30 : 60; }

}  // namespace

bool Timeline::needs_snapshot(const World& world) const {
  if (stretches_.empty()) return now_ >= idle_until_;
  const Stretch& last = stretches_.back();
  return rested_ || last.edits.size() >= kMaxEditsInStretch ||
         now_ - last.tick >= ticks_between_snapshots(world.size());
}

void Timeline::step(World& world) {
  // Rest takes no room, so what happened last is still there when the player comes back.
  if (world.at_rest()) {
    rested_ = true;
  } else {
    if (needs_snapshot(world)) mark(world);
    end_ = ++now_;
  }
  world.step();
  while (stretches_.size() > 1 && end_ - stretches_[1].tick >= kMaxTicks) drop_oldest();
}

void Timeline::apply(Edit edit, World& world) {
  if (needs_snapshot(world)) mark(world);
  editor::apply(edit, world);
  if (stretches_.empty()) return;
  stretches_.back().bytes += 2 * sizeof(TimedEdit) + edit.rows.capacity() * sizeof(Rect);
  stretches_.back().edits.push_back({now_, std::move(edit)});
}

void Timeline::mark(const World& world) {
  Stretch stretch{now_, moments_.take(world)};
  if (!stretches_.empty() && stretches_.back().tick == now_) stretches_.pop_back();
  stretches_.push_back(std::move(stretch));
  rested_ = false;
}

Status Timeline::seek(int position, World& world) {
  const std::int64_t target = start() + std::clamp(position, 0, length());
  if (target == now_) return Done{};
  if (rested_) mark(world);
  const Stretch& stretch = *std::find_if(stretches_.rbegin(), stretches_.rend(),
                                         [&](const Stretch& each) { return each.tick <= target; });

  // Going a little forward needs no snapshot.
  const bool onward = stretch.tick <= now_ && now_ < target;
  if (!onward) {
    if (Status restored = moments_.restore(stretch.moment, world); !restored) return restored;
    now_ = stretch.tick;
  }
  const std::int64_t first = onward ? now_ + 1 : now_;
  for (const auto& [tick, edit] : stretch.edits) {
    if (tick < first || tick > target) continue;
    world.step(static_cast<int>(tick - now_));
    now_ = tick;
    editor::apply(edit, world);
  }
  world.step(static_cast<int>(target - now_));
  now_ = target;
  return Done{};
}

void Timeline::drop_future() {
  end_ = now_;
  while (!stretches_.empty() && stretches_.back().tick > now_) stretches_.pop_back();
  if (stretches_.empty()) return;
  std::vector<TimedEdit>& edits = stretches_.back().edits;
  while (!edits.empty() && edits.back().tick > now_) edits.pop_back();
}

std::size_t Timeline::bytes() const {
  std::size_t bytes = 0;
  for (const Stretch& stretch : stretches_) bytes += stretch.bytes;
  return bytes;
}

bool Timeline::drop_oldest() {
  if (stretches_.size() < 2 || stretches_[1].tick > now_) return false;
  stretches_.erase(stretches_.begin());
  return true;
}

void Timeline::clear(int ticks) {
  stretches_.clear();
  end_ = now_;
  idle_until_ = now_ + ticks;
}

}  // namespace scree::editor
