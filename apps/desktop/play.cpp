#include "desktop/play.h"

#include <utility>

#include "desktop/game.h"
#include "desktop/language.h"

namespace scree::desktop {

Status play(PlayOptions options) {
  const Result<std::unique_ptr<Window>> window = Window::open();
  if (!window) return window.error();
  const std::string chosen = editor::Editor::language_in(Store(data_folder()).read(kSettingsFile));
  const Status speaks = speak(options.language.empty() ? chosen : options.language);
  Game game(**window, std::move(options), data_folder());
  if (!speaks) game.report_failure(editor::Request::Kind::kSpeak, speaks.error());
  while (game.tick()) {
  }
  return game.finish();
}

}  // namespace scree::desktop
