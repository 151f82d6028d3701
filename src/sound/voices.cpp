#include "sound/voices.h"

namespace scree::sound {
namespace {

/// A note ends when it is 76 dB below full scale.
constexpr float kInaudible = 1.5e-4F;

}  // namespace

void Voices::play(const Note& note, const Touch& touch, Random& random) {
  // The ear goes by octaves, so an even choice of hertz would leave too few low notes.
  const float choice = random.share();
  const float pitch = mix(note.lowest, note.highest, choice * (1 + choice) / 2) * touch.height;
  const auto start_partial = [&](float multiple, float gain) {
    const float own = pitch * multiple * sample_time_;
    if (note.wave == Wave::kTone && own * std::max(note.bend, 1.0F) > kHighestPitch) return;
    const float decay = note.decay * note.lowest / (pitch * std::sqrt(multiple));
    start({.wave = note.wave,
           .delay = static_cast<int>(touch.delay / sample_time_),
           .level = note.gain * touch.gain * gain,
           .decay = approach(sample_time_, decay),
           .attack = approach(sample_time_, note.attack),
           .pitch = own,
           .last_pitch = own * note.bend,
           .sharpness = note.sharpness,
           .gains = pan(touch.position)});
  };
  start_partial(1, 1);
  for (const float overtone : note.overtones) {
    // Where a thing is struck decides how much each of its modes rings.
    if (overtone > 0) start_partial(overtone, mix(0.3F, 0.8F, random.share()));
  }
}

void Voices::start(const Voice& voice) {
  if (count_ < static_cast<int>(voices_.size())) {
    voices_[count_++] = voice;
    return;
  }
  Voice& quietest =
      *std::min_element(voices_.begin(), voices_.end(),
                        [](const Voice& a, const Voice& b) { return a.level < b.level; });
  if (quietest.level < voice.level) quietest = voice;
}

void Voices::add_to(Block& block, Random& random) {
  for (int i = 0; i < count_;) {
    voices_[i].add_to(block, random);
    if (voices_[i].level < kInaudible) {
      voices_[i] = voices_[--count_];
    } else {
      ++i;
    }
  }
}

void Voices::Voice::add_to(Block& block, Random& random) {
  const int first = std::min(delay, kBlock);
  delay -= first;
  if (first == kBlock) return;
  if (wave != Wave::kTone) filter.tune(pitch, sharpness);
  for (int i = first; i < kBlock; ++i) {
    float value = 0;
    if (wave == Wave::kTone) {
      phase += 2 * pitch;
      if (phase > 1) phase -= 2;
      value = sine(phase);
    } else {
      const Filter::Output output = filter.pass(random.noise());
      value = wave == Wave::kHiss ? output.band : output.low;
    }
    pitch = mix(pitch, last_pitch, decay / 3);
    swell = mix(swell, 1, attack);
    level -= level * decay;
    value *= level * swell;
    block[i].left += value * gains.left;
    block[i].right += value * gains.right;
  }
}

}  // namespace scree::sound
