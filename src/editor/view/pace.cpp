#include "editor/view/pace.h"

#include <algorithm>
#include <cmath>

namespace scree::editor {
namespace {

/// Of a longer gap, such as a hidden tab's, no more than this is made up.
constexpr double kLongestFrame = 0.1;
/// The steps that a frame which ran out of time may leave to the next.
constexpr double kMostOwed = 2.5;

}  // namespace

int Pace::due(double seconds, double speed) {
  owed_ += std::min(seconds, kLongestFrame) * kStepsPerSecond * speed;
  return static_cast<int>(owed_);
}

void Pace::took(int steps, double seconds) {
  owed_ = std::min(owed_ - steps, kMostOwed);
  steps_ += steps;
  seconds_ += std::min(seconds, 1.0);
  if (seconds_ < 1) return;
  rate_ = static_cast<int>(std::lround(steps_ / seconds_));
  steps_ = 0;
  seconds_ = 0;
}

double Pace::budget(double seconds) { return std::clamp(seconds * 0.7, 0.012, 0.024); }

}  // namespace scree::editor
