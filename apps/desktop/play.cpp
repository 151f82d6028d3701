#include "desktop/play.h"

#include <utility>

#include "desktop/game.h"

namespace scree::desktop {

Status play(PlayOptions options) {
  const Result<std::unique_ptr<Window>> window = Window::open();
  if (!window) return window.error();
  Game game(**window, std::move(options), data_folder());
  while (game.tick()) {
  }
  return game.finish();
}

}  // namespace scree::desktop
