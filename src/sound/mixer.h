// Turns cues into samples. They follow from the seed, the cues and the samples at which those came,
// and from nothing else. It allocates nothing, so it can run on a device's own thread.
#pragma once

#include <span>

#include "sound/lasting_sound.h"
#include "sound/limiter.h"
#include "sound/struck_sound.h"

namespace scree::sound {

class Mixer {
 public:
  explicit Mixer(int sample_rate, std::uint32_t seed = 1);

  /// Its levels stand until the next cue, or for a moment if none comes. Any numbers are safe.
  void hear(const Cue& cue);
  void render(std::span<Stereo> samples);
  /// Whether all samples will be 0 until another cue, so that the device may rest.
  [[nodiscard]] bool silent() const;

 private:
  /// All that a volume of 0 puts an end to.
  struct Playing {
    std::array<Amounts, kLastingSounds> gathered{};  ///< From the cues since the last block.
    float steps = 0;                                 ///< Of those.
    std::array<Amounts, kLastingSounds> levels{};    ///< In each step.
    float seconds_left = 0;                          ///< For which those stand.
    std::array<LastingSound, kLastingSounds> lasting{};
    std::array<StruckSound, kSounds - kLastingSounds> struck{};
    Stereo offset{};
    Stereo softened{};
    Limiter limiter{};
  };

  [[nodiscard]] bool has_sources() const;
  void make_block();
  void follow_cues();
  void trim_extremes();
  void apply_volume();

  float sample_time_;
  Random random_;
  Voices voices_;
  Playing playing_;
  float gain_ = 0;
  float wanted_gain_ = 0;
  Block block_{};
  int taken_ = kBlock;  ///< Of its samples.
};

}  // namespace scree::sound
