#include "sound/mixer.h"

#include <gmock/gmock.h>

#include <limits>
#include <random>
#include <vector>

namespace scree::sound {
namespace {

using Samples = std::vector<Stereo>;

constexpr int kRate = 48000;
constexpr int kFrame = kRate / 60;
constexpr int kMiddle = kPlaces / 2;

Cue cue_of(Sound sound, float amount, int place = kMiddle, float volume = 1) {
  Cue cue{.volume = volume, .steps = 1};
  cue[sound][place] = amount;
  return cue;
}

Samples take(Mixer& mixer, int count) {
  Samples samples(count);
  mixer.render(samples);
  return samples;
}

/// Gives the cue before each of so many frames.
Samples play(Mixer& mixer, const Cue& cue, int frames) {
  Samples all;
  for (int frame = 0; frame < frames; ++frame) {
    mixer.hear(cue);
    for (const Stereo sample : take(mixer, kFrame)) all.push_back(sample);
  }
  return all;
}

bool lasts(Sound sound) { return static_cast<std::size_t>(sound) < kLastingSounds; }

/// A second of a lasting sound, or the second after one strike.
Samples second_of(Sound sound, float amount, int place = kMiddle, float volume = 1) {
  Mixer mixer(kRate);
  const Cue cue = cue_of(sound, amount, place, volume);
  if (lasts(sound)) return play(mixer, cue, 60);
  mixer.hear(cue);
  return take(mixer, kRate);
}

double energy(const Samples& samples, float Stereo::*side) {
  double sum = 0;
  for (const Stereo& sample : samples) sum += sample.*side * sample.*side;
  return sum;
}
double energy(const Samples& samples) {
  return energy(samples, &Stereo::left) + energy(samples, &Stereo::right);
}

float peak(std::span<const Stereo> samples) {
  float most = 0;
  for (const auto [left, right] : samples) most = std::max({most, std::abs(left), std::abs(right)});
  return most;
}

/// In hertz: that of the sine which has as much slope for its size.
double pitch_of(const Samples& samples, int rate = kRate) {
  double slopes = 0;
  for (std::size_t i = 1; i < samples.size(); ++i) {
    slopes += std::pow(samples[i].left - samples[i - 1].left, 2);
  }
  return std::asin(std::sqrt(slopes / energy(samples, &Stereo::left)) / 2) * rate /
         std::numbers::pi;
}

class EachSound : public testing::TestWithParam<int> {
 protected:
  const Sound sound = static_cast<Sound>(GetParam());
};
INSTANTIATE_TEST_SUITE_P(Mixer, EachSound, testing::Range(0, static_cast<int>(kSounds)));

TEST_P(EachSound, IsLouderWithTheAmount) {
  const double faint = energy(second_of(sound, 1));
  const double middling = energy(second_of(sound, 30));
  EXPECT_GT(faint, 0);
  EXPECT_GT(middling, 2 * faint);
  EXPECT_GT(energy(second_of(sound, 3000)), 1.5 * middling);
}

TEST_P(EachSound, IsHeardWhereItIs) {
  const auto balance = [&](int place) {
    const Samples samples = second_of(sound, 200, place);
    return 10 * std::log10(energy(samples, &Stereo::right) / energy(samples, &Stereo::left));
  };
  EXPECT_LT(balance(0), -9);
  EXPECT_NEAR(balance(2), -5, 2.5);
  EXPECT_NEAR(balance(kMiddle), 0, 1.5);
  EXPECT_GT(balance(kPlaces - 1), 9);
}

TEST_P(EachSound, DiesAwayToExactSilenceWhenCuesStop) {
  Mixer mixer(kRate);
  EXPECT_GT(peak(play(mixer, cue_of(sound, 1e6F), 5)), 0.05);
  EXPECT_FALSE(mixer.silent());
  // A page suspends its device after six seconds.
  take(mixer, kRate * 11 / 2);
  EXPECT_TRUE(mixer.silent());
  EXPECT_EQ(peak(take(mixer, kFrame)), 0);
}

TEST(Mixer, GivesEachSoundThePitchOfItsKind) {
  const auto pitch = [](Sound sound) { return pitch_of(second_of(sound, 1000)); };
  EXPECT_GT(pitch(Sound::kSand), 3000);
  EXPECT_GT(pitch(Sound::kShatter), 2500);
  EXPECT_GT(pitch(Sound::kEmber), 3 * pitch(Sound::kFlame));
  EXPECT_GT(pitch(Sound::kSand), 2 * pitch(Sound::kWater));
  EXPECT_GT(pitch(Sound::kWater), 3 * pitch(Sound::kOoze));
  EXPECT_GT(pitch(Sound::kClink), 2 * pitch(Sound::kKnock));
  EXPECT_LT(pitch(Sound::kThud), 600);
}

TEST(Mixer, MakesALargerBlastDeeper) {
  EXPECT_GT(pitch_of(second_of(Sound::kBlast, 20)), 1.5 * pitch_of(second_of(Sound::kBlast, 1e5F)));
}

TEST(Mixer, KeepsItsPitchAtAnySampleRate) {
  const auto pitch_at = [](int rate) {
    Mixer mixer(rate);
    mixer.hear(cue_of(Sound::kClang, 1e5F));
    take(mixer, rate);
    return pitch_of(take(mixer, rate / 10), rate);
  };
  for (const int rate : {16000, 44100, 96000}) EXPECT_NEAR(pitch_at(rate), 300, 100) << rate;
}

TEST(Mixer, HearsTwoBlowsAtOnceEachOnItsSide) {
  Cue cue = cue_of(Sound::kKnock, 500, 0);
  cue[Sound::kKnock][kPlaces - 1] = 500;
  Mixer mixer(kRate);
  mixer.hear(cue);
  const Samples samples = take(mixer, kRate / 4);
  Samples difference;
  for (const auto [left, right] : samples) difference.push_back({left - right, 0});
  // One strike in the middle would be the same in both ears.
  EXPECT_GT(energy(difference), energy(samples) / 10);
}

TEST(Mixer, IsExactlySilentWithNothingToHear) {
  Mixer mixer(kRate);
  EXPECT_EQ(peak(take(mixer, kFrame)), 0);
  EXPECT_EQ(peak(play(mixer, {.volume = 1, .steps = 1}, 3)), 0);
  EXPECT_EQ(peak(play(mixer, cue_of(Sound::kBlast, 1e5F, kMiddle, 0), 3)), 0);
  EXPECT_TRUE(mixer.silent());
}

TEST(Mixer, ScalesByTheSquareOfTheVolume) {
  EXPECT_NEAR(peak(second_of(Sound::kThud, 900, kMiddle, 0.5F)),
              peak(second_of(Sound::kThud, 900)) / 4, 1e-6);
}

TEST(Mixer, FadesAtOnceAndWithoutAClickWhenTheVolumeGoes) {
  Mixer loud(kRate);
  play(loud, cue_of(Sound::kBlast, 1e6F), 1);
  Mixer hushed = loud;
  hushed.hear({});
  const Samples unfaded = take(loud, kRate / 10);
  const Samples faded = take(hushed, kRate / 10);
  for (std::size_t i = 0; i < faded.size(); ++i) {
    // It is never further from the sound itself than a ramp of 50 ms would take it.
    const double ramp = static_cast<double>(i + 1) / (0.05 * kRate);
    ASSERT_LE(std::abs(faded[i].left - unfaded[i].left), std::abs(unfaded[i].left) * ramp + 1e-6);
  }
  EXPECT_TRUE(hushed.silent());
  // Nor does the rest of the blast come back.
  EXPECT_EQ(peak(play(hushed, {.volume = 1, .steps = 1}, 3)), 0);
}

TEST(Mixer, SoundsTheSameAtAnyFrameRate) {
  const auto energy_of = [](int steps_a_frame, int frames_a_step) {
    Mixer mixer(kRate);
    Cue cue = cue_of(Sound::kSand, 50.0F * static_cast<float>(steps_a_frame));
    cue.steps = static_cast<float>(steps_a_frame);
    double sum = 0;
    for (int frame = 0; frame < 120 * frames_a_step / steps_a_frame; ++frame) {
      mixer.hear(frame % frames_a_step == 0 ? cue : Cue{.volume = 1});
      sum += energy(take(mixer, kFrame * steps_a_frame / frames_a_step));
    }
    return sum;
  };
  EXPECT_NEAR(energy_of(6, 1) / energy_of(1, 1), 1, 0.05);
  EXPECT_NEAR(energy_of(1, 4) / energy_of(1, 1), 1, 0.05);
}

/// Any sounds, in amounts from none to absurd.
Cue wild_cue(std::mt19937& random) {
  using Limits = std::numeric_limits<float>;
  constexpr std::array kExtremes{0.0F,
                                 1e-40F,
                                 0.01F,
                                 1.0F,
                                 300.0F,
                                 1e5F,
                                 1e20F,
                                 -5.0F,
                                 Limits::max(),
                                 Limits::infinity(),
                                 Limits::quiet_NaN()};
  const auto extreme = [&] { return kExtremes[random() % kExtremes.size()]; };
  Cue cue{.volume = random() % 8 == 0 ? extreme() : 1, .steps = random() % 4 == 0 ? extreme() : 1};
  const auto sparseness = 1 + random() % 60;
  for (Amounts& amounts : cue.amounts) {
    for (float& amount : amounts) amount = random() % sparseness == 0 ? extreme() : 0;
  }
  return cue;
}

TEST(Mixer, NeverClipsWhateverItIsGiven) {
  for (const int rate : {8000, 22050, 44100, 48000, 192000}) {
    std::mt19937 random(rate);
    Mixer mixer(rate, rate);
    float highest = 0;
    for (int frame = 0; frame < 300; ++frame) {
      mixer.hear(wild_cue(random));
      const Samples samples = take(mixer, static_cast<int>(random() % 1500));
      ASSERT_TRUE(std::isfinite(energy(samples))) << rate;
      highest = std::max(highest, peak(samples));
    }
    EXPECT_LE(highest, kCeiling) << rate;
    EXPECT_GT(highest, kCeiling * 0.95) << rate;
  }
}

TEST(Limiter, TurnsALoudToneDownAndKeepsItsShape) {
  Limiter limiter;
  Block block;
  const auto tone = [](int i) { return sine(static_cast<float>(i) / 32 - 1); };
  for (int round = 0; round < 3; ++round) {
    for (int i = 0; i < kBlock; ++i) block[i] = {10 * tone(i), tone(i)};
    limiter.pass(block, 1.0F / kRate);
  }
  for (int i = 0; i < kBlock; ++i) {
    EXPECT_NEAR(block[i].left, kCeiling * tone(i), 0.002);
    EXPECT_NEAR(block[i].right, kCeiling * tone(i) / 10, 0.002);
  }
}

TEST(Mixer, FollowsFromItsSeedAndCuesAloneHoweverItsSamplesAreTaken) {
  const auto taken_by = [](int piece, std::uint32_t seed) {
    std::mt19937 random(5);
    Mixer mixer(kRate, seed);
    Samples all(std::size_t{20} * kFrame);
    for (int start = 0; start < 20 * kFrame; start += kFrame) {
      mixer.hear(wild_cue(random));
      for (int done = 0; done < kFrame; done += piece) {
        mixer.render(std::span(all).subspan(start + done, std::min(piece, kFrame - done)));
      }
    }
    return all;
  };
  const Samples whole = taken_by(kFrame, 1);
  EXPECT_GT(peak(whole), 0.1);
  for (const int piece : {1, 7, 64, 128, 333}) EXPECT_TRUE(taken_by(piece, 1) == whole) << piece;
  EXPECT_FALSE(taken_by(kFrame, 2) == whole);
}

}  // namespace
}  // namespace scree::sound
