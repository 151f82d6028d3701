// The notes that are sounding.
#pragma once

#include <array>

#include "sound/recipes.h"
#include "sound/signal.h"

namespace scree::sound {

/// How one note is played.
struct Touch {
  float gain = 1;
  float position = 0.5F;  ///< See `pan`.
  float delay = 0;        ///< In seconds.
  float height = 1;       ///< Multiplies its pitch, and divides its length.
};

class Voices {
 public:
  explicit Voices(float sample_rate) : sample_time_(1 / sample_rate) {}

  /// If all are in use it takes the place of the quietest, unless it is quieter still.
  void play(const Note& note, const Touch& touch, Random& random);
  void add_to(Block& block, Random& random);
  [[nodiscard]] bool silent() const { return count_ == 0; }
  void stop() { count_ = 0; }

 private:
  /// Its times are in samples.
  struct Voice {
    Wave wave = Wave::kTone;
    int delay = 0;
    float level = 0;
    float decay = 0;  ///< The share of that which goes in each sample.
    float swell = 0;  ///< Rises from 0 to 1, so that it starts with no click.
    float attack = 0;
    float pitch = 0;
    float last_pitch = 0;
    float sharpness = 1;
    Stereo gains{};
    float phase = 0;
    Filter filter{};

    void add_to(Block& block, Random& random);
  };

  void start(const Voice& voice);

  float sample_time_;
  int count_ = 0;
  std::array<Voice, 128> voices_{};
};

}  // namespace scree::sound
