#include <SDL.h>
#include <windows.h>

#include "platform/desktop/preferences.h"

namespace scree {

bool prefers_reduced_motion() {
  BOOL animates = TRUE;
  SystemParametersInfoW(SPI_GETCLIENTAREAANIMATION, 0, &animates, 0);
  return animates == FALSE;
}

float preferred_scale() {
  float dpi = 96;
  SDL_GetDisplayDPI(0, nullptr, &dpi, nullptr);
  return dpi / 96;
}

}  // namespace scree
