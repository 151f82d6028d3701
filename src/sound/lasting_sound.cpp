#include "sound/lasting_sound.h"

#include "sound/amounts.h"

namespace scree::sound {
namespace {

/// In seconds. It evens out the listener's sampling, and is too short to be heard as lateness.
constexpr float kAmountLag = 0.07F;
constexpr float kLeastAmount = 1e-3F;
/// That of normal speed. At any other, a step sounds the same.
constexpr float kStepsInSecond = 60;

}  // namespace

void LastingSound::play(const Texture& texture, const Amounts& wanted, float sample_time,
                        Block& block, Voices& voices, Random& random) {
  const float time = kBlock * sample_time;
  for (int place = 0; place < kPlaces; ++place) {
    float& amount = amounts_[place];
    amount = mix(amount, wanted[place], approach(time, kAmountLag));
    if (wanted[place] == 0 && amount < kLeastAmount) amount = 0;
  }
  total_ = total_of(amounts_);
  if (silent()) return;

  const float level = loudness(total_, texture.full);
  play_bed(texture.bed, level * total_ / (total_ + texture.faint), sample_time, block, random);

  for (std::size_t i = 0; i < waits_.size(); ++i) {
    const Patter& patter = texture.patters[i];
    if (patter.most == 0) continue;
    const float unlimited = total_ * kStepsInSecond * patter.each;
    waits_[i] -= time * unlimited * patter.most / (unlimited + patter.most);
    while (waits_[i] < 0) {
      // Mostly short waits and faint notes, with a few long and loud: evenness sounds mechanical.
      const float wait = random.share();
      const float force = random.share();
      waits_[i] += 3 * wait * wait;
      voices.play(patter.note,
                  {.gain = mix(0.25F, 1, level) * mix(0.2F, 1, force * force * force),
                   .position = pick_position(random),
                   .delay = time * random.share()},
                  random);
    }
  }
}

void LastingSound::play_bed(const Bed& bed, float gain, float sample_time, Block& block,
                            Random& random) {
  const float pace = approach(kBlock * sample_time, bed.flutter);
  if (random.share() < pace) next_gust_ = 1 + bed.depth * random.noise();
  gust_ = mix(gust_, next_gust_, pace);

  Stereo power;
  float likeness = 0;
  for (int place = 0; place < kPlaces; ++place) {
    const float share = amounts_[place] / total_;
    const Stereo gains = pan(position_of(place));
    power.left += share * gains.left * gains.left;
    power.right += share * gains.right * gains.right;
    likeness += share * gains.left * gains.right;
  }
  const Stereo from = gains_;
  gains_ = {bed.gain * gain * gust_ * std::sqrt(power.left),
            bed.gain * gain * gust_ * std::sqrt(power.right)};
  // The wider its source, the less alike the two ears hear it.
  likeness = std::min(0.9F * likeness / std::sqrt(power.left * power.right), 1.0F);
  const float alike = std::sqrt((1 + likeness) / 2);
  const float apart = std::sqrt((1 - likeness) / 2);

  // What is louder is brighter too.
  const float pitch = bed.pitch * sample_time * mix(0.7F, 1.4F, gain * gust_);
  for (Filter& filter : filters_) filter.tune(pitch, bed.sharpness);
  const auto next = [&](Filter& filter) {
    const Filter::Output output = filter.pass(random.noise());
    return bed.wave == Wave::kHiss ? output.band : output.low;
  };
  for (int i = 0; i < kBlock; ++i) {
    const float middle = alike * next(filters_[0]);
    const float side = apart * next(filters_[1]);
    const float along = static_cast<float>(i + 1) / kBlock;
    block[i].left += (middle + side) * mix(from.left, gains_.left, along);
    block[i].right += (middle - side) * mix(from.right, gains_.right, along);
  }
}

float LastingSound::pick_position(Random& random) const {
  float left = total_ * random.share();
  int place = 0;
  while (place + 1 < kPlaces && (left -= amounts_[place]) > 0) ++place;
  return position_of(place) + random.noise() / (2 * kPlaces);
}

}  // namespace scree::sound
