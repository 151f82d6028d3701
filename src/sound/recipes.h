// What each sound is made of. Pitches are in hertz and times in seconds.
#pragma once

#include <array>
#include <cstdint>
#include <span>

#include "sound/cue.h"

namespace scree::sound {

enum class Wave : std::uint8_t {
  kTone,
  kHiss,    ///< Noise around the pitch.
  kRumble,  ///< Noise below it.
};

/// A short sound that swells and dies away: a bubble, a click, a ring or a boom.
struct Note {
  Wave wave = Wave::kTone;
  float lowest = 0;  ///< Each has a pitch of its own between these two.
  float highest = 0;
  float decay = 0;  ///< At the lowest pitch. A higher note dies sooner.
  float gain = 0;
  float attack = 0.0003F;
  float bend = 1;                    ///< What its pitch tends to be multiplied by, as it dies.
  float sharpness = 1;               ///< Of noise: the Q of its filter.
  std::array<float, 3> overtones{};  ///< Of a tone, as multiples of its pitch.
};

/// Steady noise, whose loudness wanders.
struct Bed {
  Wave wave = Wave::kHiss;
  float pitch = 0;
  float sharpness = 1;
  float gain = 0;
  float flutter = 0;  ///< How long it takes to wander.
  float depth = 0;    ///< How far it does, up to 1.
};

/// Notes at random moments.
struct Patter {
  Note note{};
  float each = 0;  ///< How many there are for each unit of a small amount.
  float most = 0;  ///< In a second.
};

/// A lasting sound.
struct Texture {
  float faint = 0;  ///< Below about this amount in a step, there are only single notes.
  float full = 0;   ///< Above about this, it hardly grows.
  Bed bed{};
  std::array<Patter, 2> patters{};
};

/// A part of a struck sound: one note at once, or some that are scattered over `spread`.
struct Layer {
  Note note{};
  float count = 1;  ///< At the full amount.
  float spread = 0;
};

struct Strike {
  float full = 0;
  float deepening = 1;  ///< The slightest is so many times higher and shorter than the fullest.
  std::span<const Layer> layers{};
};

const Texture& texture_of(Sound sound);
const Strike& strike_of(Sound sound);

}  // namespace scree::sound
