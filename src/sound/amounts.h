// From how much there is of a sound, and where, to how loud it is.
#pragma once

#include <numeric>

#include "sound/cue.h"
#include "sound/signal.h"

namespace scree::sound {

inline float total_of(const Amounts& amounts) {
  return std::accumulate(amounts.begin(), amounts.end(), 0.0F);
}

/// The middle of a place, for `pan`.
inline float position_of(int place) { return (static_cast<float>(place) + 0.5F) / kPlaces; }

/// From 0 to 1, and rising all the way. Ten times the amount adds 5 dB, half of what it would in
/// life, so that one grain and a landslide can both be heard at one volume.
inline float loudness(float amount, float full) {
  return std::sqrt(std::sqrt(amount / (amount + full)));
}

}  // namespace scree::sound
