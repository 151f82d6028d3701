// The digger's window. "digger FRAMES" quits after so many frames.
#include <SDL.h>
#include <scree/save.h>

#include <cstdlib>
#include <iostream>
#include <string>

#include "game.h"
#include "level.h"

namespace {

constexpr int kScale = 5;

digger::Controls held_keys() {
  const Uint8* key = SDL_GetKeyboardState(nullptr);
  return {.across = key[SDL_SCANCODE_RIGHT] - key[SDL_SCANCODE_LEFT],
          .up = key[SDL_SCANCODE_UP] != 0,
          .down = key[SDL_SCANCODE_DOWN] != 0,
          .dig = key[SDL_SCANCODE_SPACE] != 0};
}

bool asked_to_quit() {
  for (SDL_Event event; SDL_PollEvent(&event) != 0;) {
    if (event.type == SDL_QUIT) return true;
    if (event.type == SDL_KEYDOWN && event.key.keysym.sym == SDLK_ESCAPE) return true;
  }
  return false;
}

/// Returns false if SDL fails.
bool play(digger::Game& game, std::uint64_t frames) {
  const auto [width, height] = game.world().size();
  SDL_Window* window = nullptr;
  SDL_Renderer* screen = nullptr;
  if (SDL_Init(SDL_INIT_VIDEO) != 0 ||
      SDL_CreateWindowAndRenderer(width * kScale, height * kScale, 0, &window, &screen) != 0) {
    return false;
  }
  SDL_Texture* texture =
      SDL_CreateTexture(screen, SDL_PIXELFORMAT_RGBA32, SDL_TEXTUREACCESS_STREAMING, width, height);
  if (texture == nullptr) return false;

  std::int64_t gold_shown = -1;
  while (game.world().steps() < frames && !asked_to_quit()) {
    const Uint64 started = SDL_GetTicks64();
    game.update(held_keys());
    SDL_UpdateTexture(texture, nullptr, game.draw().pixels.data(), width * 4);
    SDL_RenderCopy(screen, texture, nullptr, nullptr);
    SDL_RenderPresent(screen);

    if (const std::int64_t gold = game.gold_left(); gold != gold_shown) {
      const std::string help = "Arrows move, Space digs. Gold left: " + std::to_string(gold);
      SDL_SetWindowTitle(window, gold > 0 ? help.c_str() : "You found all the gold!");
      gold_shown = gold;
    }
    if (const Uint64 spent = SDL_GetTicks64() - started; spent < 16) SDL_Delay(16 - spent);
  }
  SDL_DestroyRenderer(screen);
  SDL_DestroyWindow(window);
  return true;
}

}  // namespace

int main(int argc, char** argv) {
  auto level = scree::open_scene(digger::kLevel);
  if (!level) {
    std::cerr << level.error().describe() << '\n';
    return 1;
  }
  digger::Game game(std::move(level->world), {16, 20});
  const bool played = play(game, argc > 1 ? std::strtoull(argv[1], nullptr, 10) : UINT64_MAX);
  if (!played) std::cerr << SDL_GetError() << '\n';
  SDL_Quit();
  return played ? 0 : 1;
}
