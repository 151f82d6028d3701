// Keeps samples within full scale by turning them down, never by cutting off their peaks.
#pragma once

#include "sound/signal.h"

namespace scree::sound {

/// No sample is beyond this. The rest is room for the peaks between samples.
inline constexpr float kCeiling = 0.89F;

class Limiter {
 public:
  /// Takes a block, and gives the one before in its place. Having seen a peak a block ahead, it can
  /// be down in time.
  void pass(Block& block, float sample_time);
  [[nodiscard]] bool silent() const { return peak_ == 0; }

 private:
  Block held_{};
  float peak_ = 0;  ///< Of that.
  float gain_ = 1;
};

}  // namespace scree::sound
