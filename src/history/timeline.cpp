#include "history/timeline.h"

#include <algorithm>
#include <utility>

namespace scree {
namespace {

/// These bound what a seek must replay after a long time of editing while paused: the number of
/// operations, and the cells that they cover, in whole worlds.
constexpr std::size_t kMaxOperationsInKeyframe = 2000;
constexpr std::int64_t kMaxReachInKeyframe = 4;

/// A small world's snapshots are cheap and make for a quick seek. A big one's are spread out, to
/// stay a small part of the cost of a frame.
int ticks_between_snapshots(Size size) { return size.width * size.height <= 640 * 360 ? 30 : 60; }

}  // namespace

void Timeline::note_step(const World& world) {
  // Rest takes no room, so what happened last is still there when the player comes back.
  moving_ = !world.at_rest();
  if (moving_) {
    mark_if_due(world);
    end_ = ++now_;
    record(op::Step{});
  } else {
    rested_ = true;
  }
}

void Timeline::begin_edit(const World& world) {
  mark_if_due(world);
  const std::int64_t before = now_;
  end_ = now_ += std::exchange(moving_, false) ? 1 : kStillTicks;
  if (recording()) edits_.push_back({before, now_});
}

Status Timeline::apply(Operation operation, World& world) {
  mark_if_due(world);
  Status applied = world.apply(operation);
  if (!applied || !recording()) return applied;
  keyframes_.back().reach += operation.reach(world.size());
  record(std::move(operation));
  return applied;
}

void Timeline::mark(const World& world, WorldId id) {
  Keyframe keyframe{now_, snapshots_.take(world), id};
  if (recording() && keyframes_.back().tick == now_) keyframes_.pop_back();
  keyframes_.push_back(std::move(keyframe));
  world_id_ = id;
  rested_ = false;
  while (keyframes_.size() > 1 && end_ - keyframes_[1].tick >= kMaxTicks) drop_oldest();
}

void Timeline::drop_edit() {
  if (edits_.empty() || edits_.back().before < start()) return clear(world_id_);
  now_ = edits_.back().before;
  drop_future();
}

void Timeline::mark_if_due(const World& world) {
  const Size size = world.size();
  const auto is_full = [&](const Keyframe& last) {
    return last.operations.size() >= kMaxOperationsInKeyframe ||
           last.reach > kMaxReachInKeyframe * size.width * size.height ||
           now_ - last.tick >= ticks_between_snapshots(size);
  };
  if (recording() ? rested_ || is_full(keyframes_.back()) : now_ >= idle_until_) {
    mark(world, world_id_);
  }
}

void Timeline::record(Operation operation) {
  if (!recording()) return;
  Keyframe& last = keyframes_.back();
  // The list may have grown to twice its length.
  last.bytes += sizeof(TimedOperation) + operation.bytes();
  last.operations.push_back({now_, std::move(operation)});
}

Status Timeline::seek(int position, World& world) {
  const std::int64_t wanted = start() + std::clamp(position, 0, length());
  if (wanted == now_) return Done{};
  if (rested_) mark(world, world_id_);
  const std::int64_t target = std::max(wanted, start());
  const Keyframe& keyframe =
      *std::find_if(keyframes_.rbegin(), keyframes_.rend(),
                    [&](const Keyframe& each) { return each.tick <= target; });

  // Going a little forward needs no snapshot.
  const bool onward = keyframe.tick <= now_ && now_ < target;
  if (!onward) {
    if (Status restored = snapshots_.restore(keyframe.snapshot, world); !restored) return restored;
    now_ = keyframe.tick;
    world_id_ = keyframe.world;
  }
  const std::int64_t first = onward ? now_ + 1 : now_;
  for (const auto& [tick, operation] : keyframe.operations) {
    if (tick < first || tick > target) continue;
    if (Status applied = world.apply(operation); !applied) return applied;
    now_ = tick;
  }
  now_ = target;
  return Done{};
}

void Timeline::drop_future() {
  end_ = now_;
  rested_ = false;
  moving_ = false;
  while (!edits_.empty() && edits_.back().before >= now_) edits_.pop_back();
  if (!edits_.empty()) edits_.back().made = std::min(edits_.back().made, now_);
  while (recording() && keyframes_.back().tick > now_) keyframes_.pop_back();
  if (!recording()) return;
  std::vector<TimedOperation>& operations = keyframes_.back().operations;
  while (!operations.empty() && operations.back().tick > now_) operations.pop_back();
}

int Timeline::position_after(int ticks) const {
  std::int64_t target = now_ + ticks;
  for (const auto& [before, made] : edits_) {
    if (made - before == 1) continue;
    if (before <= now_ && now_ < made) {
      target = ticks > 0 ? std::max(target, made) : std::min(target, before - 1);
    }
  }
  for (const auto& [before, made] : edits_) {
    if (made - before > 1 && made <= now_) target = std::max(target, before);
  }
  return static_cast<int>(std::clamp(target, start(), end_) - start());
}

Timeline::Distance Timeline::ahead() const {
  Distance distance{static_cast<int>(end_ - now_)};
  for (const auto& [before, made] : edits_) {
    if (made <= now_) continue;
    distance.steps -= static_cast<int>(made - std::max(before, now_));
    ++distance.edits;
  }
  return distance;
}

std::size_t Timeline::bytes() const {
  std::size_t bytes = 0;
  for (const Keyframe& keyframe : keyframes_) bytes += keyframe.bytes;
  return bytes;
}

bool Timeline::drop_oldest() {
  if (keyframes_.size() < 2 || keyframes_[1].tick > now_) return false;
  keyframes_.erase(keyframes_.begin());
  std::erase_if(edits_, [&](const Edit& edit) { return edit.made <= start(); });
  return true;
}

void Timeline::clear(WorldId id, int ticks) {
  keyframes_.clear();
  edits_.clear();
  world_id_ = id;
  end_ = now_;
  idle_until_ = now_ + ticks;
  rested_ = false;
  moving_ = false;
}

}  // namespace scree
