#include "sound/limiter.h"

#include <utility>

namespace scree::sound {

void Limiter::pass(Block& block, float sample_time) {
  constexpr float kRecovery = 0.25F;         // In seconds. Any faster would distort a boom.
  constexpr float kAim = kCeiling * 0.999F;  // Rounding must not take it over.

  float peak = 0;
  for (const Stereo sample : block) {
    peak = std::max({peak, std::abs(sample.left), std::abs(sample.right)});
  }
  const float highest = std::max({std::exchange(peak_, peak), peak, kAim});
  // Both ends of the ramp are low enough for the block that it is laid on.
  const float from = gain_;
  gain_ = std::min(mix(gain_, 1, approach(kBlock * sample_time, kRecovery)), kAim / highest);
  for (int i = 0; i < kBlock; ++i) {
    const float gain = mix(from, gain_, static_cast<float>(i + 1) / kBlock);
    const Stereo sample = std::exchange(held_[i], block[i]);
    block[i] = {sample.left * gain, sample.right * gain};
  }
}

}  // namespace scree::sound
