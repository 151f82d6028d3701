// The digger's window. "digger FRAMES" quits after so many frames.
#define SDL_MAIN_HANDLED
#include <SDL.h>

#include <algorithm>
#include <cstdlib>
#include <iostream>
#include <string>

#include "picture.h"
#include "sound.h"

namespace {

using digger::Game;
using digger::Picture;
using digger::Sound;

constexpr int kScale = 5;

digger::Controls held_down(const Game& game) {
  const Uint8* key = SDL_GetKeyboardState(nullptr);
  int x = 0;
  int y = 0;
  const Uint32 buttons = SDL_GetMouseState(&x, &y);
  return {.across = (key[SDL_SCANCODE_D] | key[SDL_SCANCODE_RIGHT]) -
                    (key[SDL_SCANCODE_A] | key[SDL_SCANCODE_LEFT]),
          .rise = (key[SDL_SCANCODE_W] | key[SDL_SCANCODE_UP] | key[SDL_SCANCODE_SPACE]) != 0,
          .dig = (buttons & SDL_BUTTON_LMASK) != 0,
          .blast = (buttons & SDL_BUTTON_RMASK) != 0,
          .aim = {1.0 * x / kScale, 1.0 * y / kScale + Picture::top(game)}};
}

std::string title_of(const Game& game) {
  const std::string score =
      "Depth " + std::to_string(game.miner.deepest) + ", gems " + std::to_string(game.miner.gems);
  return score + (game.is_over()
                      ? ". That was the end. R starts a new cave."
                      : ". A and D walk, W flies, the left button digs and the right blasts.");
}

/// 0 where there is no device, and the game then plays in silence.
SDL_AudioDeviceID open_speaker() {
  SDL_AudioSpec wanted{};
  wanted.freq = Sound::kRate;
  wanted.format = AUDIO_F32SYS;
  wanted.channels = 1;
  wanted.samples = 512;
  const SDL_AudioDeviceID speaker = SDL_InitSubSystem(SDL_INIT_AUDIO) == 0
                                        ? SDL_OpenAudioDevice(nullptr, 0, &wanted, nullptr, 0)
                                        : 0;
  SDL_PauseAudioDevice(speaker, 0);
  return speaker;
}

/// Returns false if SDL fails.
bool play(std::uint64_t frames) {
  const auto [width, height] = Picture::kSize;
  SDL_Window* window = nullptr;
  SDL_Renderer* screen = nullptr;
  if (SDL_Init(SDL_INIT_VIDEO) != 0 ||
      SDL_CreateWindowAndRenderer(width * kScale, height * kScale, 0, &window, &screen) != 0)
    return false;
  SDL_Texture* texture =
      SDL_CreateTexture(screen, SDL_PIXELFORMAT_RGBA32, SDL_TEXTUREACCESS_STREAMING, width, height);
  if (texture == nullptr) return false;
  const SDL_AudioDeviceID speaker = open_speaker();

  Game game(1);
  Picture picture;
  Sound sound;
  Uint64 due = SDL_GetTicks64() * 60;
  for (; frames > 0; --frames) {
    for (SDL_Event event; SDL_PollEvent(&event) != 0;) {
      const SDL_Keycode key = event.type == SDL_KEYDOWN ? event.key.keysym.sym : SDLK_UNKNOWN;
      if (event.type == SDL_QUIT || key == SDLK_ESCAPE) frames = 1;
      if (key != SDLK_r) continue;
      game = Game(game.cave.world.seed() + 1);
      picture = {};
    }
    game.update(held_down(game));
    const Sound::Samples samples = sound.play(game);
    if (SDL_GetQueuedAudioSize(speaker) < 6 * sizeof samples)
      SDL_QueueAudio(speaker, samples.data(), sizeof samples);
    SDL_UpdateTexture(texture, nullptr, picture.draw(game).pixels.data(), width * 4);
    SDL_RenderCopy(screen, texture, nullptr, nullptr);
    SDL_RenderPresent(screen);
    if (const std::string title = title_of(game); title != SDL_GetWindowTitle(window))
      SDL_SetWindowTitle(window, title.c_str());

    // In sixtieths of a millisecond, so that sound and play keep in step.
    const Uint64 now = SDL_GetTicks64() * 60;
    due = std::max(due + 1000, now);
    SDL_Delay(static_cast<Uint32>((due - now) / 60));
  }
  SDL_DestroyRenderer(screen);
  SDL_DestroyWindow(window);
  return true;
}

}  // namespace

int main(int argc, char** argv) {
  const bool played = play(argc > 1 ? std::strtoull(argv[1], nullptr, 10) : UINT64_MAX);
  if (!played) std::cerr << SDL_GetError() << '\n';
  SDL_Quit();
  return played ? 0 : 1;
}
