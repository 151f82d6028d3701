#include "desktop/play.h"

#include <SDL.h>

#include <string_view>

namespace scree::desktop {

Status play(PlayOptions /*options*/) {
  if (SDL_Init(SDL_INIT_VIDEO) != 0 || std::string_view(SDL_GetCurrentVideoDriver()) == "offscreen")
    return Error{"there is no display to open a window on; `scree run` needs none"};
  return Error{"this build has no window yet; `scree run` needs none"};
}

}  // namespace scree::desktop
