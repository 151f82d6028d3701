#include "history/timeline.h"

#include <algorithm>
#include <utility>

namespace scree {
namespace {

/// Bounds what a seek must replay after a long time of painting while paused.
constexpr std::size_t kMaxEditsInKeyframe = 2000;
/// The same for large edits, in whole worlds.
constexpr int kMaxReachInKeyframe = 4;

/// A small world's snapshots are cheap and make for a quick seek. A big one's are spread out, to
/// stay a small part of the cost of a frame.
int ticks_between_snapshots(Size size) { return size.width * size.height <= 640 * 360 ? 30 : 60; }

}  // namespace

bool Timeline::needs_snapshot(const World& world) const {
  if (keyframes_.empty()) return now_ >= idle_until_;
  const Keyframe& last = keyframes_.back();
  return rested_ || last.edits.size() >= kMaxEditsInKeyframe ||
         last.reach >
             std::int64_t{kMaxReachInKeyframe} * world.size().width * world.size().height ||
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
  while (keyframes_.size() > 1 && end_ - keyframes_[1].tick >= kMaxTicks) drop_oldest();
}

Status Timeline::apply(Operation operation, World& world) {
  if (needs_snapshot(world)) mark(world);
  Status applied = world.apply(operation);
  if (!applied || keyframes_.empty()) return applied;
  Keyframe& last = keyframes_.back();
  // The list may have grown to twice its length.
  last.bytes += sizeof(TimedEdit) + operation.bytes();
  last.reach += operation.reach(world.size());
  last.edits.push_back({now_, std::move(operation)});
  return applied;
}

void Timeline::mark(const World& world) {
  Keyframe keyframe{now_, snapshots_.take(world)};
  if (!keyframes_.empty() && keyframes_.back().tick == now_) keyframes_.pop_back();
  keyframes_.push_back(std::move(keyframe));
  rested_ = false;
}

Status Timeline::seek(int position, World& world) {
  const std::int64_t target = start() + std::clamp(position, 0, length());
  if (target == now_) return Done{};
  if (rested_) mark(world);
  const Keyframe& keyframe =
      *std::find_if(keyframes_.rbegin(), keyframes_.rend(),
                    [&](const Keyframe& each) { return each.tick <= target; });

  // Going a little forward needs no snapshot.
  const bool onward = keyframe.tick <= now_ && now_ < target;
  if (!onward) {
    if (Status restored = snapshots_.restore(keyframe.snapshot, world); !restored) return restored;
    now_ = keyframe.tick;
  }
  const std::int64_t first = onward ? now_ + 1 : now_;
  for (const auto& [tick, edit] : keyframe.edits) {
    if (tick < first || tick > target) continue;
    world.step(static_cast<int>(tick - now_));
    now_ = tick;
    if (Status applied = world.apply(edit); !applied) return applied;
  }
  world.step(static_cast<int>(target - now_));
  now_ = target;
  return Done{};
}

void Timeline::drop_future() {
  end_ = now_;
  while (!keyframes_.empty() && keyframes_.back().tick > now_) keyframes_.pop_back();
  if (keyframes_.empty()) return;
  std::vector<TimedEdit>& edits = keyframes_.back().edits;
  while (!edits.empty() && edits.back().tick > now_) edits.pop_back();
}

std::size_t Timeline::bytes() const {
  std::size_t bytes = 0;
  for (const Keyframe& keyframe : keyframes_) bytes += keyframe.bytes;
  return bytes;
}

bool Timeline::drop_oldest() {
  if (keyframes_.size() < 2 || keyframes_[1].tick > now_) return false;
  keyframes_.erase(keyframes_.begin());
  return true;
}

void Timeline::clear(int ticks) {
  keyframes_.clear();
  end_ = now_;
  idle_until_ = now_ + ticks;
}

}  // namespace scree
