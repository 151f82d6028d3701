#include "sound.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace digger {

Sound::Samples Sound::play(const Game& game) {
  const auto strike = [](Voice& voice, double level) {
    voice.level = std::max(voice.level, static_cast<float>(level));
  };
  for (const scree::Event& event : game.events) {
    const double near = std::max(1 - std::abs(event.at.y - game.wand().y) / 130, 0.0);
    if (event.kind == scree::EventKind::kBlast) strike(boom_, near * 7);
    if (event.kind == scree::EventKind::kBlow)
      strike(thud_, near * std::min(std::sqrt(event.strength) / 5, 3.0));
    if (event.kind == scree::EventKind::kPhaseChange || event.kind == scree::EventKind::kImpact)
      strike(hiss_, near * 0.03);
  }
  if (game.beam_end) strike(hiss_, 0.1);
  if (game.found_gem) strike(chime_, 0.2);
  if (game.was_hurt) strike(groan_, 0.3);

  Samples samples{};
  std::uniform_real_distribution<float> white(-1, 1);
  for (float& sample : samples) {
    for (Voice* const voice : {&boom_, &thud_, &hiss_, &chime_, &groan_}) {
      if (voice->level < 1e-4F) continue;
      const bool is_tone = voice->pitch > 1;
      voice->state = is_tone ? std::fmod(voice->state + voice->pitch / kRate, 1.0F)
                             : voice->state + voice->pitch * (white(random_) - voice->state);
      sample += voice->level *
                (is_tone ? std::sin(2 * std::numbers::pi_v<float> * voice->state) : voice->state);
      voice->level *= 1 - 1 / (voice->seconds * kRate);
    }
    sample = 0.7F * std::tanh(sample);
  }
  return samples;
}

}  // namespace digger
