// The arithmetic of sound. It calls no library function but `sqrt`, which is the same everywhere.
#pragma once

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdint>
#include <numbers>

namespace scree::sound {

/// Samples are made in blocks of so many, and whatever changes slowly changes once in each.
inline constexpr int kBlock = 64;

struct Stereo {
  float left = 0;
  float right = 0;

  bool operator==(const Stereo&) const = default;
};
using Block = std::array<Stereo, kBlock>;

class Random {
 public:
  explicit Random(std::uint32_t seed) : state_(seed * 0x9E3779B1U | 1U) {}

  /// From -1 to 1.
  float noise() {
    state_ ^= state_ << 13;
    state_ ^= state_ >> 17;
    state_ ^= state_ << 5;
    return static_cast<float>(static_cast<std::int32_t>(state_)) * 0x1p-31F;
  }
  /// From 0 to 1.
  float share() { return std::abs(noise()); }

 private:
  std::uint32_t state_;
};

inline float mix(float from, float to, float share) { return from + (to - from) * share; }

/// How much of the way to its goal something goes in `time`, if its time constant is `lag`.
inline float approach(float time, float lag) { return time / (lag + time); }

/// Of half turns, from -1 to 1. It is within a thousandth.
inline float sine(float phase) {
  const float parabola = 4 * phase * (1 - std::abs(phase));
  return parabola * (0.775F + 0.225F * std::abs(parabola));
}

/// The gains for a position from 0, the left of the view, to 1. The power is the same everywhere,
/// and neither ear is ever left with nothing, which is unpleasant in headphones.
inline Stereo pan(float position) {
  const float turn = mix(0.05F, 0.45F, position);
  return {sine(0.5F - turn), sine(turn)};
}

/// Pitches are in cycles a sample. Any higher than this would fold back.
inline constexpr float kHighestPitch = 0.4F;

/// A filter of two poles, which stays stable however fast it is swept.
class Filter {
 public:
  struct Output {
    float low;
    float band;
  };

  /// Also sets the gain at which `Random::noise` comes out with a power of about 1.
  void tune(float pitch, float sharpness) {
    pitch = std::min(pitch, kHighestPitch);
    tangent_ = sine(pitch) / sine(0.5F - pitch);
    scale_ = 1 / (1 + tangent_ * (tangent_ + 1 / sharpness));
    gain_ = std::sqrt(3 / (std::numbers::pi_v<float> * pitch * sharpness));
  }

  Output pass(float input) {
    const float band = scale_ * (first_ + tangent_ * (input * gain_ - second_));
    const float low = second_ + tangent_ * band;
    first_ = 2 * band - first_;
    second_ = 2 * low - second_;
    return {low, band};
  }

 private:
  float tangent_ = 0;
  float scale_ = 0;
  float gain_ = 0;
  float first_ = 0;
  float second_ = 0;
};

}  // namespace scree::sound
