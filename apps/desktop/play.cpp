#include "desktop/play.h"

#include <utility>

#include "desktop/game.h"
#include "desktop/language.h"

namespace scree::desktop {

Status play(PlayOptions options) {
  const Result<std::unique_ptr<Window>> window = Window::open();
  if (!window) return window.error();
  const Store store(data_folder(), settings_folder());
  const std::string chosen = editor::Editor::language_in(store.read(kSettingsFile));
  const Status speaks = speak(options.language.empty() ? chosen : options.language);
  Game game(**window, std::move(options), store);
  if (!speaks) game.report_failure(editor::Request::Kind::kSpeak, speaks.error());
  while (game.tick()) {
  }
  return game.finish();
}

}  // namespace scree::desktop
