// Makes a frame's samples from what happened in it.
#pragma once

#include <array>
#include <random>

#include "game.h"

namespace digger {

class Sound {
 public:
  static constexpr int kRate = 24'000;
  using Samples = std::array<float, kRate / 60>;

  /// Each lies between -1 and 1.
  Samples play(const Game& game);

 private:
  /// Noise or a tone, which dies away.
  struct Voice {
    float pitch;  ///< Of noise, how much of each new sample it takes in; of a tone, its hertz.
    float seconds;
    float level = 0;
    float state = 0;
  };

  Voice boom_{0.02F, 0.45F};
  Voice thud_{0.06F, 0.08F};
  Voice hiss_{0.5F, 0.06F};
  Voice chime_{1320, 0.15F};
  Voice groan_{110, 0.1F};
  std::minstd_rand random_{
      1};  // NOLINT(cert-msc*, bugprone-random-generator-seed): any noise will do.
};

}  // namespace digger
