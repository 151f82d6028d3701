// Plays the mixer on the system's device, if there is one.
#pragma once

#include <SDL.h>

#include "sound/mixer.h"

namespace scree::desktop {

class Speaker {
 public:
  Speaker() = default;
  Speaker(const Speaker&) = delete;
  Speaker& operator=(const Speaker&) = delete;
  ~Speaker() { close(); }

  /// Looks for a device each time that sound comes to be wanted, and lets it go once sound is not
  /// wanted and has faded. Having none is no error.
  void follow(bool wanted);
  [[nodiscard]] bool is_open() const { return device_ != 0; }
  /// The device is paused for as long as there is only silence to play.
  void play(const sound::Cue& cue);
  [[nodiscard]] bool playing() const {
    return is_open() && SDL_GetAudioDeviceStatus(device_) == SDL_AUDIO_PLAYING;
  }

 private:
  static constexpr int kSampleRate = 48000;

  void open();
  void close();

  bool was_wanted_ = false;
  SDL_AudioDeviceID device_ = 0;
  sound::Mixer mixer_{kSampleRate};  ///< The device's thread uses it, so lock that first.
};

}  // namespace scree::desktop
