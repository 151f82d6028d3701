// Plays a texture: a bed of noise, and notes at random, both of which follow an amount.
#pragma once

#include "sound/voices.h"

namespace scree::sound {

class LastingSound {
 public:
  /// Moves toward `wanted`, which is the amounts in one step, and plays a block.
  void play(const Texture& texture, const Amounts& wanted, float sample_time, Block& block,
            Voices& voices, Random& random);
  [[nodiscard]] bool silent() const { return total_ == 0; }

 private:
  void play_bed(const Bed& bed, float gain, float sample_time, Block& block, Random& random);
  [[nodiscard]] float pick_position(Random& random) const;

  Amounts amounts_{};
  float total_ = 0;
  /// For each patter, how many notes' worth of time is to pass before the next.
  std::array<float, 2> waits_{0.5F, 0.5F};

  float gust_ = 1;
  float next_gust_ = 1;
  Stereo gains_{};
  /// Of what both ears hear, and of what tells them apart.
  std::array<Filter, 2> filters_{};
};

}  // namespace scree::sound
