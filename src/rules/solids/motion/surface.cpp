#include "rules/solids/motion/surface.h"

namespace scree::detail::rigid {

Surface Profile::surface_near(Vec point) const {
  const Vec normal = level_ ? vec(out_) : unit(vec(out_) - vec(beside(out_)) * slope_);
  const Vec on_line = vec(cell_) + vec(out_) * (0.5 + height_);
  return {point - normal * dot(point - on_line, normal), normal, std::min(back_, ahead_)};
}

void Profile::fit() {
  for (const int reach : {kReach, 7, 5, 3, 2, 1}) {
    back_ = std::min(back_, reach);
    ahead_ = std::min(ahead_, reach);
    if (fit_whole()) return;
  }
  back_ = ahead_ = 0;
  height_ = slope_ = 0;
}

/// By least squares. False if it is no straight line, whose steps stray by half a cell at most.
bool Profile::fit_whole() {
  constexpr double kStraight = 0.6;
  const double count = length() + 1;
  const double middle = (ahead_ - back_) / 2.0;
  double sum = 0;
  double moment = 0;
  for (int i = -back_; i <= ahead_; ++i) {
    sum += heights_[kReach + i];
    moment += heights_[kReach + i] * (i - middle);
  }
  slope_ = moment * 12 / (count * (count * count - 1));
  height_ = sum / count - slope_ * middle;
  for (int i = -back_; i <= ahead_; ++i) {
    if (std::abs(heights_[kReach + i] - height_ - slope_ * i) > kStraight) return false;
  }
  return true;
}

}  // namespace scree::detail::rigid
