// How many steps a frame takes, so that the game runs equally fast on any display.
#pragma once

#include <array>

#include "scree/world.h"

namespace scree::editor {

struct Speed {
  double factor;
  const char* label;
};
inline constexpr std::array<Speed, 6> kSpeedTable{
    {{0.25, "¼×"}, {0.5, "½×"}, {1, "1×"}, {2, "2×"}, {4, "4×"}, {8, "8×"}}};
inline constexpr int kNormalSpeed = 2;

class Pace {
 public:
  /// The steps that fall due in a frame of `seconds`. Follow it with `took`.
  int due(double seconds, double speed);
  /// Steps that were due and not taken are dropped: a heavy world slows down.
  void took(int steps, double seconds);
  /// Lets steps that were due go by, while the game is paused.
  void skip(int steps) { owed_ -= steps; }
  /// How long a frame of `seconds` may spend on steps and still answer the player.
  static double budget(double seconds);

  /// As measured over the last second or so.
  [[nodiscard]] int steps_per_second() const { return rate_; }

 private:
  /// Starts at a half, so that jitter on a 60 Hz display does not make frames of 0 and 2 steps.
  double owed_ = 0.5;
  double seconds_ = 0;
  int steps_ = 0;
  int rate_ = kStepsPerSecond;
};

}  // namespace scree::editor
