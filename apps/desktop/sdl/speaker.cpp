#include "desktop/sdl/speaker.h"

#include <utility>

namespace scree::desktop {
namespace {

void fill_with_samples(void* mixer, Uint8* bytes, int size) {
  static_cast<sound::Mixer*>(mixer)->render(
      {reinterpret_cast<sound::Stereo*>(bytes),
       static_cast<std::size_t>(size) / sizeof(sound::Stereo)});
}

}  // namespace

void Speaker::follow(bool wanted) {
  // Headphones that are pulled out take their device with them, and another may be left.
  const bool lost = is_open() && SDL_GetAudioDeviceStatus(device_) == SDL_AUDIO_STOPPED;
  if (lost || (!wanted && !playing())) close();
  const bool newly = !std::exchange(was_wanted_, wanted);
  if (wanted && !is_open() && (newly || lost)) open();
}

void Speaker::play(const sound::Cue& cue) {
  if (!is_open()) return;
  SDL_LockAudioDevice(device_);
  mixer_.hear(cue);
  const bool silent = mixer_.silent();
  SDL_UnlockAudioDevice(device_);
  if (silent == playing()) SDL_PauseAudioDevice(device_, silent ? 1 : 0);
}

void Speaker::open() {
  if (SDL_InitSubSystem(SDL_INIT_AUDIO) != 0) return;
  mixer_ = sound::Mixer(kSampleRate);
  // SDL converts this to whatever the device takes. A buffer lasts about as long as a frame.
  SDL_AudioSpec format{};
  format.freq = kSampleRate;
  format.format = AUDIO_F32SYS;
  format.channels = 2;
  format.samples = 1024;
  format.callback = fill_with_samples;
  format.userdata = &mixer_;
  device_ = SDL_OpenAudioDevice(nullptr, 0, &format, nullptr, 0);
  if (!is_open()) SDL_QuitSubSystem(SDL_INIT_AUDIO);
}

void Speaker::close() {
  if (!is_open()) return;
  SDL_CloseAudioDevice(std::exchange(device_, 0));
  SDL_QuitSubSystem(SDL_INIT_AUDIO);
}

}  // namespace scree::desktop
