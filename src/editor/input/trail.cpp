#include "editor/input/trail.h"

namespace scree::editor {
namespace {

/// About four frames at 60 a second.
constexpr double kTrailSeconds = 0.06;

}  // namespace

void Trail::end_frame(double seconds) {
  legs_.push_back({at_, seconds});
  seconds_ += seconds;
  while (legs_.size() > 1 && seconds_ - legs_.front().seconds >= kTrailSeconds) {
    start_ = legs_.front().end;
    seconds_ -= legs_.front().seconds;
    legs_.erase(legs_.begin());
  }
}

Spot Trail::velocity() const {
  if (legs_.empty()) return {};
  // A move since the last frame belongs to the next, which is taken to be as long.
  const Leg& last = legs_.back();
  const bool moved = at_.x != last.end.x || at_.y != last.end.y;
  const double seconds = seconds_ + (moved ? last.seconds : 0);
  return {(at_.x - start_.x) / seconds, (at_.y - start_.y) / seconds};
}

}  // namespace scree::editor
