#include "sound/struck_sound.h"

#include "sound/amounts.h"

namespace scree::sound {
namespace {

/// In seconds: how long a strike drowns others, and how long those wait to be heard.
constexpr float kDrowningLag = 0.12F;
constexpr float kOwingLag = 0.1F;
/// A strike is heard if it is so many times what is left of the last.
constexpr float kStandsOut = 2;
constexpr float kLeastStrike = 0.5F;

void sound_layers(const Strike& strike, float amount, float position, Voices& voices,
                  Random& random) {
  const float level = loudness(amount, strike.full);
  const float height = mix(strike.deepening, 1, level);
  for (const Layer& layer : strike.layers) {
    const int count = 1 + static_cast<int>((layer.count - 0.5F) * level);
    for (int i = 0; i < count; ++i) {
      Touch touch{.gain = level, .position = position, .height = height};
      if (layer.spread > 0) {
        // What comes later is sparser and fainter, and has flown further.
        const float lateness = random.share();
        touch.delay = layer.spread * level * lateness * lateness;
        touch.gain *= mix(1, 0.3F, lateness);
        touch.position = std::clamp(position + 0.2F * lateness * random.noise(), 0.0F, 1.0F);
      }
      voices.play(layer.note, touch, random);
    }
  }
}

}  // namespace

void StruckSound::hear(const Amounts& amounts) {
  for (int place = 0; place < kPlaces; ++place) owed_[place] += amounts[place];
}

void StruckSound::play(const Strike& strike, float time, Voices& voices, Random& random) {
  if (silent()) return;
  const auto fade = [&](float& amount, float lag) {
    amount = amount < kLeastStrike ? 0 : mix(amount, 0, approach(time, lag));
  };
  const float threshold = std::max(kStandsOut * ringing_, kLeastStrike);
  // Blows at once in places that are far apart are each heard where they are.
  for (;;) {
    const auto peak =
        static_cast<int>(std::max_element(owed_.begin(), owed_.end()) - owed_.begin());
    const int first = std::max(peak - 1, 0);
    const int last = std::min(peak + 1, kPlaces - 1);
    float amount = 0;
    float moment = 0;
    for (int place = first; place <= last; ++place) {
      amount += owed_[place];
      moment += owed_[place] * position_of(place);
    }
    if (amount < threshold) break;
    std::fill(owed_.begin() + first, owed_.begin() + last + 1, 0.0F);
    ringing_ = std::max(ringing_, amount);
    sound_layers(strike, amount, moment / amount, voices, random);
  }
  fade(ringing_, kDrowningLag);
  for (float& amount : owed_) fade(amount, kOwingLag);
}

}  // namespace scree::sound
