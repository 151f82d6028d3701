#include "sound/mixer.h"

namespace scree::sound {
namespace {

/// In seconds. It bridges the slowest frames. A game that has stalled or slept is then silent.
constexpr float kLevelsStand = 0.3F;
/// In seconds, from full volume to none.
constexpr float kFade = 0.06F;
constexpr float kMostAmount = 1e12F;

/// From 0 to `most`. What is not a number, or is so small that it would be slow to work with, is 0.
float bounded(float value, float most) { return value > 1e-6F ? std::min(value, most) : 0; }

}  // namespace

Mixer::Mixer(int sample_rate, std::uint32_t seed)
    : sample_time_(1 / static_cast<float>(sample_rate)),
      random_(seed),
      voices_(static_cast<float>(sample_rate)) {}

void Mixer::hear(const Cue& cue) {
  // The ear takes the square for an even scale.
  const float volume = bounded(cue.volume, 1);
  wanted_gain_ = volume * volume;
  if (silent()) gain_ = wanted_gain_;
  if (volume == 0 || !(cue.steps >= 1)) return;

  playing_.steps += bounded(cue.steps, kMostAmount);
  for (std::size_t sound = 0; sound < kSounds; ++sound) {
    Amounts amounts = cue.amounts[sound];
    for (float& amount : amounts) amount = bounded(amount, kMostAmount);
    if (sound >= kLastingSounds) {
      playing_.struck[sound - kLastingSounds].hear(amounts);
      continue;
    }
    for (int place = 0; place < kPlaces; ++place) playing_.gathered[sound][place] += amounts[place];
  }
}

void Mixer::render(std::span<Stereo> samples) {
  for (Stereo& sample : samples) {
    if (taken_ == kBlock) make_block();
    sample = block_[taken_++];
  }
}

bool Mixer::silent() const { return !has_sources() && block_ == Block{}; }

bool Mixer::has_sources() const {
  const auto all_silent = [](const auto& sounds) {
    return std::all_of(sounds.begin(), sounds.end(), [](const auto& s) { return s.silent(); });
  };
  constexpr std::array<Amounts, kLastingSounds> kNone{};
  return !(voices_.silent() && playing_.limiter.silent() && all_silent(playing_.lasting) &&
           all_silent(playing_.struck) && playing_.gathered == kNone && playing_.levels == kNone);
}

void Mixer::make_block() {
  block_ = {};
  taken_ = 0;
  follow_cues();
  if (!has_sources()) return;

  for (std::size_t i = 0; i < kLastingSounds; ++i) {
    playing_.lasting[i].play(texture_of(static_cast<Sound>(i)), playing_.levels[i], sample_time_,
                             block_, voices_, random_);
  }
  for (std::size_t i = kLastingSounds; i < kSounds; ++i) {
    playing_.struck[i - kLastingSounds].play(strike_of(static_cast<Sound>(i)),
                                             kBlock * sample_time_, voices_, random_);
  }
  voices_.add_to(block_, random_);
  trim_extremes();
  playing_.limiter.pass(block_, sample_time_);
  apply_volume();
}

void Mixer::follow_cues() {
  playing_.seconds_left = std::max(playing_.seconds_left - kBlock * sample_time_, 0.0F);
  if (playing_.seconds_left == 0) playing_.levels = {};
  if (playing_.steps == 0) return;
  for (std::size_t sound = 0; sound < kLastingSounds; ++sound) {
    for (int place = 0; place < kPlaces; ++place) {
      playing_.levels[sound][place] = playing_.gathered[sound][place] / playing_.steps;
    }
  }
  playing_.gathered = {};
  playing_.steps = 0;
  playing_.seconds_left = kLevelsStand;
}

/// What is below 30 Hz only uses up headroom, and what is above 9 kHz makes hiss harsh.
void Mixer::trim_extremes() {
  const auto corner = [&](float hertz) {
    return approach(sample_time_, 1 / (2 * std::numbers::pi_v<float> * hertz));
  };
  const float low = corner(30);
  const float high = corner(9000);
  for (const auto side : {&Stereo::left, &Stereo::right}) {
    float& offset = playing_.offset.*side;
    float& softened = playing_.softened.*side;
    for (Stereo& sample : block_) {
      offset = mix(offset, sample.*side, low);
      sample.*side = softened = mix(softened, sample.*side - offset, high);
    }
    // They would never reach 0 by themselves.
    if (std::abs(offset) + std::abs(softened) < 1e-7F) offset = softened = 0;
  }
}

void Mixer::apply_volume() {
  const float pace = sample_time_ / kFade;
  for (Stereo& sample : block_) {
    gain_ = std::clamp(wanted_gain_, gain_ - pace, gain_ + pace);
    sample = {sample.left * gain_, sample.right * gain_};
  }
  if (gain_ > 0) return;
  voices_.stop();
  playing_ = {};
}

}  // namespace scree::sound
