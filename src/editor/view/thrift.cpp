#include "editor/view/thrift.h"

#include <algorithm>

namespace scree::editor {
namespace {

/// In seconds. One slow frame is no slow device.
constexpr double kMostStrain = 0.25;
constexpr double kLongestStrain = 0.1;
constexpr double kLongestDrawing = 0.012;
constexpr double kEasyFrame = 1.0 / 50;
constexpr double kMostPatience = 32;

}  // namespace

void Thrift::note(const FrameCost& frame) {
  // Where drawing is a small part of the work, a plainer picture would win nothing.
  const bool strained =
      frame.drawing > kLongestDrawing || (frame.behind && frame.drawing * 8 > frame.stepping);
  const bool easy = !frame.behind &&
                    frame.stepping + 2 * frame.drawing < std::min(frame.length, kEasyFrame) * 0.7;
  const double counted = std::min(frame.length, kLongestStrain);
  strain_ = std::max(strain_ + (strained ? counted : -counted / 2), 0.0);
  ease_ = easy ? ease_ + frame.length : 0;
  if (strain_ > kMostStrain && effects() != Effects::kNone) {
    ++level_;
    strain_ = 0;
    patience_ = std::min(2 * patience_, kMostPatience);
  } else if (ease_ > patience_ && level_ > 0) {
    --level_;
    strain_ = ease_ = 0;
  }
}

void Thrift::relax() { *this = {}; }

}  // namespace scree::editor
